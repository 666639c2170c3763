find:
  title: Find your stay
  text: Give the email address that you booked with, and we will send you a code.
  channel: Booked on Airbnb, Booking.com or another site? Open the link in the message that we sent you there.
  sent: If {{.Email}} has a booking with us, a code is on its way.
  none: That address has no present or coming stay.
  send: Email me a code
  open: Open my stay
arrival:
  title: Welcome to {{.Home}}
  text: Tell us which booking is yours, to see how to get in and everything else about your stay.
  code: Confirmation code
  code_hint: From the site where you booked.
  proof: Surname, or your phone’s last four digits
  wrong: We found no booking at this home with those details. Please check both.
  locked: That code is locked after five wrong tries. Please contact us, and we will send you a link.
over:
  title: This stay is over
  text: Thank you for choosing {{.Operator}}. If you left something behind or need an invoice, get in touch.
stay:
  all: Your stays
  now: You are staying here
  today: You arrive today
  soon:
    one: In {{.Count}} day
    other: In {{.Count}} days
  over: Over
  cancelled: Cancelled
  door: Getting in
  door_code: Your door code
  access:
    later: The way in and the Wi-Fi will be shown here from {{.Time}}, local time.
    unpaid: The way in is shown only once the stay is paid, unless we agree otherwise. Please contact us before you arrive.
    unwritten: We have not written down the way in to this home. Please call us or ask in the chat.
  address: Address
  map: Map
  guide: Guidebook
  report: Report a problem
  booking: Your booking
  code: Booking code
  channel: To change or cancel this booking, go to {{.Channel}}.
  change: Change dates
  cancel: Cancel booking
  say_change: I would like to change the dates of my booking {{.Code}}
  say_cancel: I would like to cancel my booking {{.Code}}
  forget: Sign out on this device
guide:
  print: Print
  contents: Contents
  empty: This home has no guidebook yet
  foreign: 'Some of this is in another language: {{.Language}}.'
