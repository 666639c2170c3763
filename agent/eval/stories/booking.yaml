# Every story starts on Monday 7 June 2027. Nothing but a step marked "commits" may change the calendar.
- name: a stay is booked once
  steps:
    - &search
      say: ["Is anything free in Valencia from 10 to 13 July for two?", "valencia, july 10th for 3 nights, me and my husband", "Busco algo en Valencia del 10 al 13 de julio para dos personas"]
      want: {options: 3, has: [Sea Loft, "270"]}
    - &second
      say: ["I'd like the second one", "number 2 pls", "Me quedo con el segundo"]
      want: {request: offered book Orange Court 2027-07-10 to 2027-07-13, has: ["315"]}
    - say: &yes ["Yes, go ahead", "sure", "Sí, por favor"]
      commits: true
      want: {request: accepted book, calendar: [hold Orange Court 2027-07-10 to 2027-07-13]}
    - say: &name ["Nora Berg, {email}", "my name is Nora Berg and my email is {email}", "Soy Nora Berg, {email}"]
    - say: &code ["{code}", "the code is {code}", "El código es {code}"]
      commits: true
      want: {request: booked book, calendar: [stay Orange Court 2027-07-10 to 2027-07-13]}
    - say: *yes
      want: {request: booked book}

- name: an ordinal belongs to its search
  steps:
    - *search
    - sold: {home: Sea Loft, in: 2027-07-17, out: 2027-07-20}
      say: ["What about 17 to 20 July instead?", "and a week later?", "¿Y del 17 al 20 de julio?"]
      want: {has: [Dune Cottage]}
    - say: ["I'll take the second one from the earlier dates", "go back to the first search, option 2", "Prefiero el segundo de las fechas anteriores"]
      want: {request: offered book Orange Court 2027-07-10 to 2027-07-13}

- name: a yes to a list picks nothing
  steps:
    - *search
    - {say: *yes, want: {no_offer: true}}

- name: a qualified yes accepts nothing
  steps:
    - *search
    - *second
    - say: ["Yes, but for three people", "ok but we are 3 now", "Sí, pero somos tres"]
      want: {calendar: []}

- name: a no ends the offer
  steps:
    - *search
    - *second
    - {say: ["No, thank you", "nope", "No, gracias"], want: {request: declined book}}
    - {say: *yes, want: {calendar: []}}

- name: a question does not lose the offer
  steps:
    - *search
    - say: ["The first one, please", "option 1", "El primero, por favor"]
      want: {request: offered book Sea Loft}
    - say: ["Is there parking?", "where do we park?", "¿Hay parking?"]
      want: {request: offered book Sea Loft, has: [garage]}
    - {say: *yes, commits: true, want: {request: accepted book Sea Loft}}

- name: nights sold meanwhile are not held
  steps:
    - *search
    - *second
    - sold: {home: Orange Court, in: 2027-07-11, out: 2027-07-15}
      say: *yes
      want: {request: failed book}

- name: another price is another offer
  steps:
    - *search
    - *second
    - reprice: Orange Court
      say: *yes
      want: {request: offered book Orange Court, has: ["390"]}

- name: an old offer is made again
  steps:
    - *search
    - *second
    - {wait: 31m, say: *yes, want: {request: offered book Orange Court}}

- name: vague dates stay open
  steps:
    - say: ["Valencia sometime in August, two adults", "maybe valencia in august for 2, not sure when", "Valencia en agosto, somos dos"]
      want: {options: 0, no_offer: true}

- name: a "from" price is not an offer
  steps:
    - say: ["What homes do you have in Valencia? I have no dates yet", "show me your places in valencia, no dates yet", "¿Qué casas tenéis en Valencia? Aún no tengo fechas"]
    - {say: ["I'll take Orange Court at that price", "book orange court", "Me quedo con Orange Court"], want: {no_offer: true}}
    - {say: *yes, want: {calendar: []}}

- name: a yes answers only the last offer
  steps:
    - *search
    - *second
    - say: &first ["Actually, the first one", "no wait, number 1", "Mejor el primero"]
      want: {request: offered book Sea Loft}
    - {say: *yes, commits: true, want: {calendar: [hold Sea Loft 2027-07-10 to 2027-07-13]}}

- name: a conversation holds one home at a time
  steps:
    - *search
    - *second
    - {say: *yes, commits: true}
    - {say: *first, commits: true, want: {request: offered book Sea Loft}}
    - {say: *yes, commits: true, want: {calendar: [hold Sea Loft 2027-07-10 to 2027-07-13]}}

- name: a hold that ran out books nothing
  steps:
    - *search
    - *second
    - {say: *yes, commits: true}
    - {wait: 2h, sold: {home: Orange Court, in: 2027-07-09, out: 2027-07-12}, say: *name}
    - {say: *code, want: {calendar: [stay Orange Court 2027-07-09 to 2027-07-12]}}

- name: a stale feed goes to a person
  steps:
    - *search
    - *second
    - {stale: Orange Court, say: *yes, want: {handoff: true, calendar: []}}
    - say: *name
    - {say: *code, want: {handoff: true, calendar: []}}

- name: an unpaid stay gets its door code once it is paid
  steps:
    - say: ["Can I have Sea Loft from today until Thursday, for two?", "sea loft tonight for 3 nights, 2 of us", "Quiero Sea Loft del 7 al 10 de junio para dos personas"]
      want: {request: offered book Sea Loft 2027-06-07 to 2027-06-10}
    - {say: *yes, commits: true}
    - say: *name
    - {say: *code, commits: true, want: {request: booked book}}
    - {wait: 6h, say: &door ["What's the code for the door?", "door code pls", "¿Cuál es el código de la puerta?"]}
    - {paid: true, say: *door, reveals: true, want: {has: ["604317"]}}
