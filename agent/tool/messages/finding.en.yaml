ask:
  dates: "Which dates would you like?"
  dates_in: "Which days in {{.Month}} would you like to arrive and leave?"
  dates_at: "Which dates would you like at {{.Home}}?"
  other_dates: "Which other dates would suit you?"
  check_in: "Which day would you like to arrive?"
  check_out: "Arriving {{.Day}}. How many nights will you stay?"
  party: "How many guests, children included?"
  smaller_party: "Our largest home there sleeps {{.Limit}}, so {{.Guests}} guests would need more than one. Tell me how many will share the first, or ask the team to arrange it."
  place: "We have homes in {{.Places}}. Where would you like to stay?"
  place_among: "We have homes in {{.Count}} places, among them {{.Places}}. Where would you like to stay?"
  only_city: "All our homes are in {{.Place}}. Shall I look there?"
  option: "Which one would you like?"
  this_one: "Would you like this one?"
  which_date: "Do you mean {{.Choices}}?"
  nearest: "The nearest free dates are {{.Choices}}. Would either suit you?"
  nearest_one: "The nearest free dates are {{.Dates}}. Shall I look at those?"
  which_home: "Which home do you mean?"
  which_home_of: "Which home do you mean: {{.Choices}}?"
  exact_days: "On which day would you arrive, and on which would you leave?"
dates:
  impossible: "There is no such date as “{{.Date}}”."
place:
  unknown: "We have no homes there."
  unknown_named: "We have no homes in {{.Place}}."
search:
  found:
    one: "One home is free."
    other: "{{.Count}} homes are free."
  found_in:
    one: "One home is free in {{.Place}}."
    other: "{{.Count}} homes are free in {{.Place}}."
  none: "I have nothing for {{.Trip}}."
  no_homes: "There are no homes to book here yet."
  no_amenity: "None of the free homes lists “{{.Amenity}}”, so here is what there is."
  no_bedrooms: "None of the free homes has {{.Count}} bedrooms, so here is what there is."
  over_budget: "Nothing is within your budget on those dates. These come closest."
  own_stay: "You already have {{.Home}} for {{.Dates}} (booking {{.Code}})."
  no_more: "That is everything for those dates."
  cheapest_first: "The lowest price comes first. Other dates or another city may cost less."
  started_over: "Let’s start again."
  no_such_option: "There is no option {{.Ordinal}} in that list, which has {{.Count}}."
  no_such_search: "I can’t find that list in our conversation. Tell me the dates and I’ll look."
  no_such_home: "We have no home by that name."
  earlier: "Here is that list again, as it was then. I’ll check the calendar and the price when you choose."
browse:
  no_amenity: "None of our homes there lists “{{.Amenity}}”."
  with_amenity: "These homes list “{{.Amenity}}”:"
  no_more: "You can see all our homes on the site."
listing:
  has: "The listing for {{.Home}} includes: {{.Amenity}}."
  these_have: "You’ll find “{{.Amenity}}” at {{.Homes}}."
  none_have: "None of these lists “{{.Amenity}}”. Shall I look for homes that do?"
  that: "that"
policy:
  days: "{{.Home}}: free cancellation until {{.Days}} days before arrival. After that the fee is {{.Percent}}% of the total."
price:
  totals: "Each price is the total for your whole party and stay, with any cleaning fee and taxes."
  from: "{{.Home}} starts at {{.Amount}} a night. With your dates I can give the exact total, with any fees and taxes."
minimum:
  at: "The minimum stay at {{.Home}} is {{.Nights}}. It can differ by season."
  least: "Stays start from {{.Nights}}. Some homes and seasons ask for more, and I only show what fits your dates."
common:
  times: "Check-in is from {{.In}}, and checkout is by {{.Out}}."
