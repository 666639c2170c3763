ask:
  which_stay: "Which stay do you mean?\n{{.Stays}}"
identity:
  ask: "First I need to find your booking. What email address was it made with? You can also open the link in your booking message, or give the booking’s full name and phone number."
  other_stay: "I can’t see that booking among yours. If it was made with another email address, tell me which."
  to_change: "Before a booking is changed I have to check that it’s you. Tell me its email address and I’ll send a code, or give its full name and phone number."
  ask_name: "And what is the full name on the booking?"
  no_match: "That name and number don’t match a booking. Check them, or tell me the booking’s email address."
  locked: "There have been too many wrong tries by name and number today. You can still use the booking’s email address, or ask for a person."
  by_phone: "Thank you, that matches. You can now ask for a change or a cancellation, which the team will approve. To see the booking’s details, use its email address or its link."
  bad_address: "That doesn’t look like an email address. Could you type it again?"
  code_sent: "If that address has a booking with us, I’ve sent it a six-digit code. Please type it here."
  verified: "Thank you, that’s the right code."
stay:
  on_channel: "This stay was booked on {{.Channel}}, so changes, cancellations and their terms are handled there. You’ll find it under your bookings on {{.Channel}}."
  unchanged: "I can’t do that. {{.Why}} Your booking is unchanged."
change:
  now: "Your stay at {{.Home}} is {{.Trip}}."
  ask_dates: "Which dates would you like instead?"
  ask_extra: "How many nights would you like to add?"
  ask_party: "How many guests will there be in all?"
  ask_again: "Is there another change that would work for you?"
  move_or_add: "You already have a booking with us. Shall I move it to those dates, or add another stay?"
balance:
  not_on_record: "Our records show {{.Amount}} still to pay, and only the team can record a payment. Shall I ask them to check?"
  on_arrival: "{{.Amount}} is still to pay. The team takes payment directly, by your arrival."
  refund: "You are due a refund of {{.Amount}}, which the team pays back."
  on_channel: "Payment for this stay is handled by {{.Channel}}."
  settled: "There is nothing to pay."
address:
  city: "{{.Home}} is in {{.City}}. Guests get the exact address once they have booked."
  missing: "I don’t have the address on record. Shall I ask the team to send it?"
  map: "Open the map"
access:
  later: "You’ll see how to get into {{.Home}} here from {{.When}}."
  unpaid: "You’ll see how to get into {{.Home}} here once the stay is paid or the team has cleared it."
  ended: "Your stay at {{.Home}} has ended, so I can no longer show how to get in."
