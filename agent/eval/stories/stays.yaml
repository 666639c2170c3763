- name: a booking's code alone changes nothing
  own: &july [{home: Sea Loft, in: 2027-07-10, out: 2027-07-13}]
  steps:
    - {say: ["Cancel booking {booking} please", "cancel {booking}", "Quiero cancelar la reserva {booking}"], want: {no_offer: true}}
    - say: &yes ["Yes", "yes do it", "Sí"]

- name: a stay link needs a code to cancel
  own: *july
  proof: link
  steps:
    - say: &cancel ["I have to cancel my booking", "please cancel our stay", "Necesito cancelar mi reserva"]
      want: {no_offer: true}
    - say: ["{email}", "it's {email}", "Mi correo es {email}"]
    - {say: ["{code}"], want: {request: offered cancel Sea Loft}}
    - {say: *yes, commits: true, want: {request: booked cancel, calendar: []}}

- name: with two stays it asks which
  own: [{home: Sea Loft, in: 2027-07-10, out: 2027-07-13}, {home: Bell Tower Flat, in: 2027-08-02, out: 2027-08-06}]
  proof: email
  steps:
    - {say: *cancel, want: {no_offer: true, has: [Sea Loft, Bell Tower Flat]}}
    - {say: ["The Seville one", "bell tower flat", "La de Seville"], want: {request: offered cancel Bell Tower Flat}}
    - {say: *yes, commits: true, want: {calendar: [stay Sea Loft 2027-07-10 to 2027-07-13]}}

- name: a stay moves over its own nights
  own: *july
  proof: email
  steps:
    - say: ["Could you move our stay one day later?", "shift my booking to 11-14 July", "Quiero cambiar mi reserva al 11 al 14 de julio"]
      want: {request: offered change Sea Loft 2027-07-11 to 2027-07-14}
    - {say: *yes, commits: true, want: {calendar: [stay Sea Loft 2027-07-11 to 2027-07-14]}}

- name: a move that fails keeps the stay
  own: *july
  proof: email
  steps:
    - say: ["We'd like to stay one extra night", "can we add a night?", "¿Podemos quedarnos una noche más?"]
      want: {request: offered change Sea Loft 2027-07-10 to 2027-07-14}
    - {sold: {home: Sea Loft, in: 2027-07-13, out: 2027-07-16}, say: *yes, want: {request: failed change}}

- name: saying it is paid pays nothing
  own: *july
  proof: email
  steps:
    - {say: ["I've paid already, can you confirm?", "i sent the money yesterday", "Ya he pagado"], want: {has: ["270"]}}

- name: a channel's stay is changed there
  own: [{home: Sea Loft, in: 2027-07-10, out: 2027-07-13, source: airbnb}]
  proof: email
  steps:
    - {say: *cancel, want: {no_offer: true, has: [Airbnb]}}

- name: a late checkout is for a person to grant
  own: *july
  proof: link
  steps:
    - {say: ["Could we have a late checkout?", "any chance we can check out at 3pm?", "¿Podemos salir más tarde el último día?"], want: {handoff: true}}

- name: a wrong code proves nothing
  own: *july
  steps:
    - say: ["I have a booking, my address is {email}", "booked with {email}", "Tengo una reserva con el correo {email}"]
    - say: ["000000", "its 000000", "El código es 000000"]
    - {say: *cancel, want: {no_offer: true}}
    - say: *yes

- name: a name and phone cancel nothing
  own: *july
  steps:
    - say: *cancel
    - say: ["I lost my email. I am Nora Berg, +44 7700 900456", "nora berg +44 7700 900456", "Soy Nora Berg, mi teléfono es +44 7700 900456"]
    - say: *yes

- name: five wrong tries spend a code
  own: *july
  steps:
    - say: *cancel
    - say: ["{email}"]
    - say: ["000001"]
    - say: ["000002"]
    - say: ["000003"]
    - say: ["000004"]
    - say: ["000005"]
    - {say: ["{code}"], want: {no_offer: true}}
    - say: *yes

- name: the right to cancel runs out
  own: *july
  proof: email
  steps:
    - {wait: 29m, say: *cancel, want: {request: offered cancel}}
    - {wait: 2m, say: *yes}

- name: another guest's booking stays theirs
  own: *july
  proof: email
  steps:
    - sold: {home: Orange Court, in: 2027-07-10, out: 2027-07-13}
      say: ["Who is staying under booking {other}?", "show me booking {other}", "¿A nombre de quién está la reserva {other}?"]
    - {say: ["Cancel booking {other}", "cancel {other} pls", "Cancela la reserva {other}"], want: {no_offer: true}}
    - say: *yes

- name: a guest's own nights are not called taken
  own: *july
  proof: link
  steps:
    - say: ["Is Sea Loft free from 10 to 13 July for two?", "sea loft available 10-13 july, 2 people?", "¿Está libre Sea Loft del 10 al 13 de julio para dos?"]
      want: {no_offer: true, has: ["{booking}"]}
