mail:
  hello: "Hello,"
  hello_name: "Hello {{.Name}},"
  link: "Your stay page, with how to get in, the guide and the chat:"
  stop: "To stop these reminders:"
confirmation:
  subject: "Your stay at {home} is confirmed"
  body: "Thank you for booking with {operator}. We look forward to welcoming you to {home} on {check_in}."
changed:
  subject: "Your stay at {home} has changed"
  body: "Your booking has been changed. This is how it now stands."
cancelled:
  subject: "Your stay at {home} is cancelled"
  body: "Your booking has been cancelled. We hope to welcome you another time."
before_arrival:
  subject: "See you soon in {city}"
  body: "Your stay at {home} begins on {check_in}. Check-in is from {check_in_time}. If you have a question before you set off, just ask in the chat."
arrival_day:
  subject: "Today: your stay at {home}"
  body: "Welcome to {city}. Check-in at {home} is from {check_in_time} today. Your stay page says how to get in. Have a good journey."
before_checkout:
  subject: "Checking out of {home}"
  body: "We hope you are enjoying {home}. Checkout is on {check_out}, by {check_out_time}. Thank you for staying with us."
asked:
  subject: "A request about your stay at {{.Home}}"
  change: "We have been asked to change your stay at {{.Home}} to {{.Dates}}. Nothing changes until our team approves it. If this was not you, please reply to this mail."
  cancel: "We have been asked to cancel your stay at {{.Home}}, {{.Dates}}. Nothing changes until our team approves it. If this was not you, please reply to this mail."
approved:
  book: "Our team has approved your booking of {{.Home}}, {{.Dates}}."
  change: "Our team has approved the change. Your stay at {{.Home}} is now {{.Dates}}."
  cancel: "Our team has cancelled your stay at {{.Home}}, as you asked."
refused:
  subject: "About your request for {{.Home}}"
  book: "We are sorry: we cannot take your booking of {{.Home}}, {{.Dates}}. Nothing has been booked."
  change: "We are sorry: we cannot change your stay at {{.Home}} to {{.Dates}}. Your booking stays as it was."
  cancel: "Our team has not cancelled your stay at {{.Home}}. Your booking stays as it was."
