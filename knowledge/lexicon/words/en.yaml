# The words of a holiday home in English. Every language has the same topics.
#
# endings   are cut off, after a plural "s", so that the forms of a word match.
# common    words say nothing about the subject. They also tell which language a text is in.
# fillers   are phrases that say nothing, although a word in them would.
# subjects  are what a question can be about, and aspects what it can ask of any subject.
#
# A topic lists words and phrases that mean it; "word*" stands for every word that starts so.
# The longest phrase wins, and one phrase may have several topics. Case and accents do not count.
endings: [ation, ing, ied, ed, ie, y, e]
common: >-
  a about actually after again all also am an and another any anybody anyone anything anywhere are aren as ask at
  available be been before being both but by can cannot chance come could d did do does doesn doing don during each
  either else ever facilities facility find first for from get gets give go going good got great guest guesthouse guests
  had happen has have having he hello her here hey hi him his home hotel house how i id if im in include included
  includes info information into is isn it its just kind know let like ll location look looking m make many may me might more
  most much must my need needed needs no not now of off offer offered offering offers oh ok okay on one only option options or other our out
  perfect place please possible premises property provide provided provides put quick re really s say see service services
  shall she should so some someone something somewhere sorry sort sounds still such sure t take tell than thank thanks that the
  their them then there these they thing things think this those though to too type up us use used using ve very want
  wanted was way we well were what whats whether which while who why will with wonder wondering would yeah yes yet you your
  able apartment flat villa cottage onsite site second third stay staying question
  room rooms guesthouse book happen currently interested curious confirm check verify
fillers: bed and breakfast, guest house, dress code, post code, zip code, promo code, discount code, booking code, by any chance, feel free, on site, in case, look around, find out, any time soon
subjects:
  arrival: check in, checkin, checking in, checks in, checked in, check ins, check into, arriv*, yours from, come any time, turn up, move in, check us in, check me in
  departure: check out, checkout, checking out, checks out, checked out, check outs, depart, departure, departing, be out, be gone, vacate, last day, before we leave, before i leave, before you leave, when we leave, when i leave, do we leave, do i leave, should we leave, should i leave, must we leave, have to leave, need to leave, must leave, leaving time, and leaving, before leaving, move out, back by, leave by, out by, hand back, give back, clear out, head out, final day, last morning, on your way, day you go
  entry: get in, getting in, get inside, get into, let in, let ourselves in, way in, door, entrance, entry, keypad, lockbox, lock box, key box, keybox, key safe, smart lock, locked out, gate, intercom, buzzer, self check in, access code, doorbell, bell, front door, open the door, let us in, let me in, let myself in, go in, enter, access the, digicode, locked, door code, inside the flat, inside the house
  keys: key, keys, fob, key box, keybox, key safe, lockbox, lock box, keycard
  spare_key: spare key, master key, extra key, second key, skeleton key
  wifi: wifi, wi fi, internet, wireless, wlan, broadband, router, network, hotspot, modem, ethernet, wfi, connect, connection, connected, the net, the web, ssid, get online, getting online, go online, be online, work online, us online, me online
  parking: park, parking, car park, carpark, garage, driveway, leave the car, leave a car, leave our car, leave my car, put the car, valet, car, vehicle, van, motorbike, motorcycle, driving, drive there, drive here
  charger: ev, electric car, electric vehicle, charging point, charging station, wallbox, tesla
  rubbish: rubbish, trash, garbage, bin, bins, waste, recycl*, litter, compost, dumpster, refuse, throw away, throw out, empty bottles, empties, dispose*, bin bag, bin day, wheelie, cardboard, food scraps, leftovers, nappies, diapers, throw our, throw the, throw my
  heating: heat, heating, heater, radiator, thermostat, chilly, underfloor, warm up, warmer, keep warm, keeping warm, cold in here, too cold, get cold, gets cold, warm enough, freezing, temperature
  cooling: air conditioning, air conditioner, air conditioned, aircon, air con, ac, a c, cooling, cool down, fan, fans, too hot, air condition*
  hot_water: hot water, boiler, water heater, warm water, immersion
  tap_water: tap water, drinking water, drink the water, drinkable, water filter, water safe, fine to drink, safe to drink
  fireplace: fireplace, wood burner, woodburner, log burner, wood stove, firewood, chimney, fire pit, the fire, a fire, kindling
  laundry: laundry, laundr*, launder*, washing machine, washer, wash clothes, wash my clothes, wash our clothes, clothes, clothing, detergent, dryer, tumble, drying rack, do a wash, washing, dry our, dry my, airer, clothes line, clothesline, laundromat, dry our things, dry my things, dry things
  dry_cleaning: dry clean*, dryclean*
  iron: iron, ironing, steamer
  kitchen: coffee maker, coffee machine, tea maker, kitchen, kitchenette, cook, cooking, self catering, prepare meals, prepare food, own meals, own food, utensil, pans, cutlery, microwave, make my own, make our own, food preparation
  cooker: oven, hob, stove, cooker, induction, cooktop, stovetop, microwave, aga
  fridge: fridge, refrigerator, freezer, minibar, mini bar
  dishwasher: dishwasher, dishes, washing up, dish washer
  coffee: coffee maker, coffee machine, tea maker, coffee, espresso, nespresso, kettle, tea, capsule, pods
  breakfast: breakfast, brunch, morning meal, american breakfast
  eating_out: restaurant, dining, dine, dinner, lunch, eat, eatery, cafe, takeaway, bistro, food, meal, meals, roast, pizza, somewhere to eat
  bar: bar, bars, pub, nightlife, cocktail, a drink, drinks, alcohol, beer
  shops: shop, shops, shopping, supermarket, grocer*, bakery, market, store nearby, convenience store, bread, buy food, milk
  cash_machine: atm, cash machine, cashpoint, withdraw
  barbecue: barbecue, barbeque, bbq, grill, charcoal, braai, cook out, cookout, barbie, grilling
  pool: pool, swim, swimming, take a dip
  hot_tub: hot tub, jacuzzi, whirlpool
  spa: spa, sauna, massage, wellness, steam room, facial, pamper*
  gym: gym, fitness, workout, work out, working out, exercis*, weights, treadmill
  outdoors: garden, terrace, balcony, patio, yard, courtyard, rooftop, veranda
  beach: beach, sea, seaside, ocean, surf, parasol, coast
  television: tv, television, telly, netflix, remote control, channels, streaming, chromecast, movie, films
  music: speaker, bluetooth, stereo, sound system, hifi
  linen: towel, linen, sheet, sheets, bedclothes, blanket, duvet, pillow
  beds: bed, beds, sofa bed, mattress, bunk
  extra_bed: extra bed, additional bed, another bed, spare bed, rollaway, roll away, fold out, camp bed, more beds, cot, cots
  baby: cot, cots, crib, high chair, highchair, baby, babies, infant, pram, stroller
  children: child, children, kid, kids, toddler, family friendly, families, son, daughter, grandchild*, grandson, granddaughter, grandkid, teenager, adults only, little ones, minors, year old, baby
  age: age, ages, how old, years old, or older, and over, and older, and up, underage, minimum age
  bathroom: bathroom, shower, bath, bathtub, toilet, loo
  toiletries: toiletries, shampoo, soap, shower gel, toilet paper, toilet roll
  hair_dryer: hair dryer, hairdryer, blow dryer, hair drier
  pets: pet, pets, dog, dogs, cat, cats, animal, puppy, kitten, furry, labrador, retriever, terrier, poodle, spaniel, pup, doggy, four legged
  smoking: smok*, nonsmok*, cigar*, vape, vaping, ashtray, tobacco
  smoke_alarm: smoke alarm, smoke detector, carbon monoxide, extinguisher, fire alarm, fire blanket
  noise: quiet, noise, noisy, loud, party, parties, neighbour, neighbor, silence
  visitors: visitor, friends over, invite, have people over
  rules: house rules, rules
  cleaning: housekeep*, house keep*, maid, cleaner, cleaning, cleaned, clean, vacuum, hoover, mop, broom, tidy
  room_service: room service, delivered to my room, delivered to the room, food to my room, in room dining
  luggage: luggage, bellhop, bell hop, porter, baggage, suitcase, my bags, our bags, your bags, their bags, bag storage, bag drop, belongings, my bag, bags while, store bags, leave bags, hold bags, store luggage, my things, our things, my stuff
  safe: a safe, the safe, safes, room safe, safe box, safe deposit, safety deposit box, safe deposit box, security deposit box, deposit box, safety box, valuables, lock up
  lift: lift, elevator, which floor, what floor
  accessibility: accessible, accessibility, wheelchair, wheel chair, disab*, handicap*, step free, mobility, impair*, special needs
  reception: reception, front desk, receptionist, desk open, desk staffed
  concierge: concierge
  languages: language, speak, spoken, bilingual, multilingual, spanish, french, german, italian, portuguese
  payment: payment, credit card, debit card, visa, mastercard, master card, amex, american express, maestro, cash, paypal, pay with, pay by, by card, a card, my card, take cards, accept cards, payment method, form of payment, apple pay, discover card, pay using
  deposit: deposit, security deposit, damage deposit, bond
  tax: tourist tax, city tax, tax, taxes
  cancellation: cancel*, refund, refundable
  transfer: shuttle, transfer, pick up, pickup, transportation, airport, a ride
  taxi: taxi, cab, uber, bolt
  public_transport: metro, subway, underground, bus, buses, tram, train, station, public transport, get around, getting around, ferry
  bicycles: bike, bikes, bicycle, cycling, scooter
  directions: address, directions, find the house, find the flat, find you, how to get to, getting here, located, finding us, get to the house, get to the flat, get to you, satnav, how to find
  sights: things to do, sightsee*, attraction, museum, to visit, worth seeing, tour, tours, hike, hiking, excursion, viewpoint
  health: doctor, hospital, pharmac*, chemist, drugstore, first aid, dentist, medicine, clinic, plaster, bandage, band aid, surgery, prescription, painkiller
  electricity: fuse, fusebox, fuse box, breaker, power cut, electricity, socket, plug, adapter, adaptor, outlet, voltage, trip switch, consumer unit
  stopcock: stopcock, water valve, shut off valve, water main, turn off the water
  windows: window, shutter, blind, curtain
  workspace: desk, workspace, work remotely, monitor, printer, business centre, business center
  events: meeting, banquet, conference, wedding, function room, events, hold an event, host an event, reception room, ballroom
  post: parcel, mailbox, letterbox
  games: game, games, board game, puzzle, jigsaw, toys, chess, scrabble, playing cards
  umbrella: umbrella, brolly
  torch: torch, flashlight, candle
  insects: mosquito*, insect, bugs, wasp
  fuel: petrol, petrol station, gas station, fuel, diesel
  signal: phone signal, mobile signal, phone reception, mobile reception, cell service, coverage
  lost_property: lost property, lost and found, left behind
  documents: passport, identity card, id card, photo id, identity document
  invoice: invoice, receipt
  blender: blender, juicer, food processor
  toaster: toaster
  corkscrew: corkscrew, bottle opener
  table_tennis: ping pong, table tennis
  alarm: alarm, disarm, burglar alarm
aspects:
  time: when, what time, time, times, hour, hours, how late, how early, earliest, latest, until, o clock, noon, midday, midnight, deadline, schedule, late, early, by ten, by eleven, in the afternoon, in the morning, in the evening, at night
  cost: how much, cost, price, fee, fees, charge, free, complimentary, pay, paid, extra cost, surcharge, expensive, gbp, eur, euro, pounds, dollars
  place: where, area, areas, spot, zone, section, designated, outside, nearby, nearest, closest
  secret: password, passcode, code, pin, combination, passphrase, login, keycode
  reserve: reserv*, book ahead, in advance, prebook, pre book
  permission: allow*, permit*, welcome, welcomed, bring, policy, prohibit*, forbid*, friendly, restrict*
  frequency: daily, every day, everyday, each day, how often, weekly
  kinds: what kind, what type, what sort, which kind, types of, kinds of, menu, continental, buffet, american breakfast, full english, vegetarian, vegan, gluten, options
  rates: per night, for a night, nightly, room rate, your rates, the rates, vacanc*, free dates, available dates
  going: leave, leaving, gone, go, out, stay, empty
  coming: come, ready, have the
  code: code, pin, combination, passcode, keycode
  password: password, passphrase
