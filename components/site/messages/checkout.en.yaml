checkout:
  title: Confirm your booking
  who: Who is coming?
  accept: Accept and email me a code
  book: Book for {{.Total}}
  next: We hold the nights for 15 minutes and email you a six-digit code. The booking is made when you type it in.
  sent: We sent a code to {{.Email}}.
  held:
    one: Your nights are held for {{.Count}} more minute.
    other: Your nights are held for {{.Count}} more minutes.
  renewed: 'The offer ran out or its terms changed. Nothing is booked yet: please check today’s price and confirm again.'
  expired: This offer has expired
  replaced: This offer has been replaced
  closed: This offer no longer stands
  today: The nights are still free. Today’s price is {{.Total}}.
  renew: Continue at today’s price
  other: Choose other dates
  waiting: We are checking your request
  waiting_text: This stay is not booked yet. One of the team has to approve it, and we will email you the answer.
  used: This offer has been booked
  booked: You are booked. We look forward to your stay.
  request: Send my request for {{.Total}}
  on_request: This home is booked on request. We email you a six-digit code, and once you type it in, one of the team approves your stay.
