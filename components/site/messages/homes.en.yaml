front:
  title: Your own front door in {{.Places}}
  title_plain: Find your place to stay
  lead: Book directly with {{.Operator}}. Tell us what you have in mind, and see what is available, with the full price.
  example: '{{.Place}} next weekend for 2'
  ask: Ask
  ask_label: What are you looking for?
  anywhere: Anywhere
  search: Search
  all: Show all homes
  none: No home fits that
  none_text: Try other dates or another place, or ask in the chat for the nearest free dates.
  empty: No homes are listed yet
price:
  from: from
  night: a night
  in_all: in all
home:
  photo: Photo {{.Number}} of {{.Home}}
  photos: Photos
  amenities: What you will find
  know: Good to know
  availability: Availability
  from_time: from {{.Time}}
  until_time: by {{.Time}}
  shortest: Shortest stay
  ask: Ask about this home
  check: Check the price
  reserve: Reserve
  choose: Choose dates
  not_yet: Nothing is booked or charged yet.
calendar:
  arrival: Choose the day you arrive.
  departure: Now choose the day you leave.
  taken: not available
  clear: Clear dates
  rates: Nightly rates, before fees and taxes.
