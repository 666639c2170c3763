nav:
  skip: Skip to content
  homes: Homes
  stay: My stay
  chat: Chat
  language: Language
  team: Team sign-in
  close: Close
  earlier: Previous
  later: Next
contact:
  call: Call us
  write: Email us
  chat: Chat with us
field:
  place: Where
  check_in: Check-in
  check_out: Checkout
  guests: Guests
  name: Full name
  email: Email address
  phone: Phone (optional)
  code: Six-digit code
count:
  guests:
    one: '{{.Count}} guest'
    other: '{{.Count}} guests'
  nights:
    one: '{{.Count}} night'
    other: '{{.Count}} nights'
  bedrooms:
    one: '{{.Count}} bedroom'
    other: '{{.Count}} bedrooms'
  homes:
    one: '{{.Count}} home'
    other: '{{.Count}} homes'
  studio: Studio
offline: No connection. Please try again.
failure:
  title: That did not work
  not_found: There is nothing at this address. The link may be incomplete, or no longer valid.
  too_many: There have been too many tries. Please wait a while, or contact us.
  conflict: Something changed meanwhile. Please reload the page.
  too_large: That is too large to send. Try a smaller photo or a shorter text.
  busy: We are very busy just now. Please try again in a moment.
  internal: Something went wrong on our side. Please try again, or contact us.
check:
  dates: Please give a check-in and a checkout date.
  name: Please give your name, in at most 200 characters.
  email: That is not an email address. Write it like name@example.com.
  phone: That phone number is too long.
code:
  title: Check your email
  again: Send a new code
  missing: No code, or the wrong address?
  wrong: That is not the code we sent. Please try again.
  locked: That code is locked after five wrong tries. Please ask for a new one.
  expired: That code has expired. Please ask for a new one.
