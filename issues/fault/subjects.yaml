# What can be wrong in a home, in terms of the concepts that words/*.yaml name.
#
# A pattern is concepts joined by "+", all of which must be in one clause; "|" gives a choice.
#   always     wins wherever it stands in the clause
#   when       the pattern whose first concept comes earliest wins, then the one listed first here;
#              a subject's own id is such a pattern
#   otherwise  tried only when nothing above fits
# whole_home   there is one of it, so the room and the symptom do not tell two reports apart
# vague        its id names a symptom, so it is no pattern of its own
# kin          subjects that guests name for the same fault
# absorbs      statements that, said beside it, only guess at its cause or name what it prevents
# about        further concepts that put a question on this subject
subjects:
  - {id: lockout, category: access, urgent: true, whole_home: true, about: [door, lock, key, entry_code],
     always: [lockout, key + lost], when: [entry_code + not|broken|stuck, key + not|broken|stuck, front_door|lock + wont_open]}
  - {id: pests, category: pests, whole_home: true, always: [pests]}
  - {id: mould, category: cleaning, always: [mould]}
  - {id: pool, category: outdoors, when: [water|heating|light + pool]}
  - {id: hot_tub, category: outdoors, when: [water|heating|light + hot_tub]}
  - {id: water_pressure, category: plumbing, whole_home: true, about: [shower, tap], when: [water|shower|tap + weak, no_water|water|shower|tap + water_pressure]}
  - {id: leak, category: plumbing, vague: true, when: [boiler|heating|ceiling|pipe + leak, water + leak|floor + heating, ceiling + water], otherwise: [leak, water + floor|ceiling]}
  - {id: hot_water, category: plumbing, urgent: true, whole_home: true, kin: [boiler], about: [shower, bath, boiler],
     when: [no_water + hot, shower|tap|bath|sink + hot_water, shower|tap|bath|water + cold, shower|tap|bath|water + hot + not,
       water + heating, heating + water, shower|bath + heating + not, shower|tap|water + temperature + not|weak],
     absorbs: [heater, shower|bath|tap, hot + not]}
  - {id: no_water, category: plumbing, urgent: true, whole_home: true, about: [water, tap, shower],
     when: [shower|tap|bath|sink + no_water], otherwise: [water + not]}
  - {id: boiler, category: heating, urgent: true, whole_home: true, kin: [heating], about: [hot_water, heating]}
  - {id: heating, category: heating, urgent: true, whole_home: true, about: [boiler], otherwise: [cold, hot + not]}
  - {id: cooling, category: heating, otherwise: [hot]}
  - {id: socket, category: electrical, when: [power + socket]}
  - {id: power, category: electrical, urgent: true, whole_home: true, about: [light, socket]}
  - {id: wifi, category: internet, whole_home: true}
  - {id: tv, category: internet, kin: [remote]}
  - {id: toilet_seat, category: furniture}
  - {id: toilet, category: plumbing}
  - {id: shower, category: plumbing, kin: [drain, bath, leak], when: [door|curtain|drain + shower]}
  - {id: bath, category: plumbing, kin: [drain, leak], when: [drain + bath]}
  - {id: sink, category: plumbing, kin: [drain, tap, leak], when: [drain + sink]}
  - {id: tap, category: plumbing, kin: [leak]}
  - {id: drain, category: plumbing}
  - {id: fridge, category: appliance, when: [door|light + fridge]}
  - {id: oven, category: appliance, kin: [hob], when: [door|light + oven]}
  - {id: hob, category: appliance}
  - {id: microwave, category: appliance, when: [door + microwave]}
  - {id: dishwasher, category: appliance, when: [door + dishwasher]}
  - {id: washer, category: appliance, when: [door + washer]}
  - {id: dryer, category: appliance}
  - {id: kettle, category: appliance}
  - {id: coffee, category: appliance}
  - {id: toaster, category: appliance}
  - {id: iron, category: appliance}
  - {id: hairdryer, category: appliance}
  - {id: vacuum, category: appliance}
  - {id: fan, category: appliance}
  - {id: remote, category: appliance, kin: [cooling]}
  - {id: alarm, category: electrical}
  - {id: doorbell, category: electrical}
  - {id: lift, category: electrical, whole_home: true}
  - {id: light, category: electrical}
  - {id: wardrobe, category: furniture, when: [door + wardrobe]}
  - {id: safe, category: furniture}
  - {id: gate, category: access}
  - {id: front_door, category: access, kin: [lock, door], about: [lock, key, entry_code]}
  - {id: lock, category: access, kin: [door], about: [front_door, key, entry_code], when: [key]}
  - {id: door, category: furniture}
  - {id: blind, category: furniture, kin: [curtain], when: [window + blind]}
  - {id: curtain, category: furniture}
  - {id: window, category: furniture}
  - {id: linen, category: supplies}
  - {id: towels, category: supplies}
  - {id: consumables, category: supplies}
  - {id: kitchenware, category: supplies}
  - {id: bed, category: furniture}
  - {id: sofa, category: furniture}
  - {id: chair, category: furniture}
  - {id: table, category: furniture}
  - {id: mirror, category: furniture}
  - {id: barbecue, category: outdoors}
  - {id: rubbish, category: cleaning}
  - {id: dirty, category: cleaning, whole_home: true, vague: true, otherwise: [dirty]}
  - {id: smelly, category: cleaning, vague: true, otherwise: [smelly]}
  - {id: noisy, category: noise, whole_home: true, vague: true, otherwise: [noisy, neighbours]}

# How a thing is wrong. The first listed that a clause holds is its symptom, and its category,
# if it has one, replaces the subject's.
symptoms:
  - {id: leak}
  - {id: blocked}
  - {id: dirty, category: cleaning}
  - {id: smelly}
  - {id: noisy}
  - {id: missing, category: supplies}

# Words that say something is wrong without saying how.
complaints: [no_water, broken, stuck, not, wont_open, cold, weak, lost]

rooms: [bedroom, bathroom, kitchen, living_room, hall, terrace, garden, garage]
floors: [upstairs, downstairs]
