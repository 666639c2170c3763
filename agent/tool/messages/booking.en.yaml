offer:
  ask:
    book: "Shall I book it for you?"
    change: "Shall I make this change?"
    cancel: "Shall I cancel this stay?"
  again:
    book: "Shall I book {{.Home}} for {{.Dates}}?"
    change: "Shall I make the change to your stay at {{.Home}} ({{.Dates}})?"
    cancel: "Shall I cancel your stay at {{.Home}} ({{.Dates}})?"
  price_changed: "The price has changed since I showed it."
  renewed: "That offer has run out or its price has changed, so I have done nothing yet. Here is how it stands now."
  not_possible: "I’m sorry, I can’t offer {{.Home}}. {{.Why}}"
  closed: "That offer is no longer open, so nothing has changed."
  awaiting_staff:
    book: "A person has to check this booking before it is confirmed. I have passed it on, and you will hear back here and by email."
    change: "I have passed this change to the team to approve. Until they do, your booking stays as it is."
    cancel: "I have passed this cancellation to the team to approve. Until they do, your booking stays as it is."
book:
  held: "I’m holding those nights for you for {{.Minutes}} minutes."
  capped: "Too many bookings have been started from your connection, so I can’t hold another just now. Shall I ask the team to help?"
  ask_contact: "To finish the booking, what are your full name and email address?"
  ask_email: "What email address shall I send the booking to?"
  ask_name: "What name shall I put the booking under?"
  bad_contact: "I couldn’t use that name or address."
  code_sent: "I’ve sent a six-digit code to {{.Email}}. Type it here to complete the booking."
  ask_code: "To complete the booking, type the six-digit code that I sent to {{.Email}}."
code:
  wrong_code: "That isn’t the right code. Please check the mail and try again."
  code_locked: "That code is locked after too many wrong tries. Ask me for a new one."
  code_expired: "That code has expired. Ask me for a new one."
  too_many: "Too many codes have been asked for that address today. Shall I ask the team to help?"
  unexpected: "I’m not waiting for a code. If you have a booking, tell me its email address first."
done:
  book: "You’re booked. A confirmation is on its way by email."
  change: "Your booking has been changed."
  cancel: "Your booking has been cancelled."
declined:
  book: "No problem, nothing is booked. I can show other homes or try other dates."
  change: "All right, your booking stays as it is."
  cancel: "All right, your booking stays as it is."
