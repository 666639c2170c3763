# Each concept of ../subjects.yaml with its phrases, separated by commas. The first is the name
# that guests and staff are shown. Case and accents are ignored, "*" stands for the start or end
# of a word, and the longest phrase takes the words it covers. A phrase that names a thing and says
# that it is out is also listed under "broken". All are model-written.
lockout: Locked out, lock* ourselves out, lock* myself out, lock* us out, lockout, cant get in, cannot get in, cant get inside, cant get into the, cant get back in, cannot get back in, unable to get in, cant enter, stuck outside, shut out, key* inside
pests: Pests, ant, ants, cockroach*, roach*, mouse, mice, rat, rats, bed bug*, bedbug*, bugs, insect*, wasp*, flea*, spider*, mosquito*, flies, droppings
mould: Mould, mold, mouldy, moldy, mildew, damp
pool: Pool
hot_tub: Hot tub, jacuzzi, sauna, whirlpool
water_pressure: Water pressure, pressure
leak: Leak, leak*, drip*, puddle*, seep*, keeps running, wont stop running
hot_water: No hot water, hot water, hot waters, warm water, water heater, immersion heater, hot tap, hotwater, geyser, immersion
no_water: No water, no running water, no cold water, without water, any water, water is off, water is out, water s off, water is cut, water has been cut, water cut, water supply, water outage, water stopped, nothing comes out, nothing coming out, run* dry
boiler: Boiler, boilers, furnace, pilot light
heating: Heating, heater*, radiator*, thermostat*, no heat, heat pump, the heat
cooling: Air conditioning, air con*, aircon*, ac, a c, cooling
socket: Socket, sockets, outlet*, plug, plugs, power point
power: Power cut, power, electricity, electrics, blackout, fuse*, breaker*, all the lights, all lights, none of the lights
wifi: Wi-Fi, wifi, internet, router, broadband, online, network, connection, wlan
tv: TV, television, telly, netflix, chromecast
toilet_seat: Toilet seat, loo seat, toilet lid
toilet: Toilet, toilets, loo, wc, cistern, lavatory
shower: Shower, shower*
bath: Bath, bathtub, tub
sink: Sink, sinks, basin, washbasin
tap: Tap, taps, faucet*
drain: Drain, drains, plughole, plug hole
fridge: Fridge, refrigerator, freezer
oven: Oven, cooker
hob: Hob, hobs, stove*, cooktop, burner*, hotplate*, induction
microwave: Microwave
dishwasher: Dishwasher, dish washer
washer: Washing machine, washer, laundry machine
dryer: Tumble dryer, dryer, drier
kettle: Kettle
coffee: Coffee machine, coffee maker, coffeemaker, nespresso, espresso machine
toaster: Toaster
iron: Iron, ironing board
hairdryer: Hairdryer, hair dryer, hair drier, blow dryer
vacuum: Vacuum cleaner, vacuum, hoover
fan: Fan, fans, extractor, cooker hood, ceiling fan
remote: Remote control, remote
alarm: Alarm, smoke alarm, smoke detector, detector
doorbell: Doorbell, door bell, intercom, buzzer
lift: Lift, elevator
light: Light, lights, lamp*, bulb*, lightbulb*, lighting, bedside l*, ceiling light*, table lamp
wardrobe: Cupboard, cupboards, wardrobe*, closet*, drawer*, cabinet*, shelf, shelves
safe: Safe box, the safe
gate: Gate, garage door, barrier
front_door: Front door, main door, entrance door, street door, apartment door, flat door
lock: Lock, locks, deadbolt, latch
door: Door, doors, doorknob
blind: Blind, blinds, shutter*, shade, shades, blackout blind*
curtain: Curtain, curtains, drapes, blackout curtain*
window: Window, windows, skylight, pane
linen: Bed linen, linen*, sheet*, bedsheet*, bed sheet*, bedding, pillow*, duvet*, blanket*
towels: Towels, towel, bath towel*, bath mat
consumables: Household supplies, toilet paper, toilet roll*, loo roll*, soap, shampoo, shower gel, detergent, bin bag*, trash bag*, dishwasher tab*, coffee pods
kitchenware: Kitchenware, pan, pans, saucepan*, pots, plate*, cutlery, knife, knives, glasses, wine glass, a glass, cup, cups, mug*, corkscrew
bed: Bed, beds, mattress*, slat*, cot, crib
sofa: Sofa, couch, sofa bed, settee
chair: Chair, chairs, stool*, armchair, lounger*
table: Table, desk
mirror: Mirror
barbecue: Barbecue, bbq, grill
rubbish: Rubbish, trash, garbage, bin, bins
dirty: Cleanliness, dirty, filthy, stain*, dust*, grime, grimy, unclean, not clean*, isnt clean*, wasnt clean*, not been cleaned, hasnt been cleaned, greasy, sticky, disgusting, hairs, hair in, hair on
smelly: Smell, smell*, stink*, stench, odour, odor, reek*
noisy: Noise, nois*, loud*, rattl*, buzzing, beep*, chirp*, bang*, squeak*, creak*, humming
blocked: Blockage, block*, clog*, wont drain, not drain*, doesnt drain, isnt drain*, drain* slow*, flush*, overflow*, backed up, backing up
missing: Missing, run out, ran out, not enough, none left, no more
neighbours: neighbour*, neighbor*, next door
key: key, keys, keycard, key card, fob
entry_code: code, keypad, lockbox, lock box, key box, keybox, key safe, smart lock, door code
lost: lost, lose, misplaced, cant find, forgot*
wont_open: wont open, doesnt open, not open*, cant open, cannot open, wont unlock, cant unlock, doesnt unlock, jammed
heater: heater
water: water, waters, watter
pipe: pipe*
ceiling: ceiling, roof
floor: floor
temperature: temperature
cold: cold, freezing, icy, lukewarm, tepid, chilly, like ice, temperature is low, temperature is really low, temperature is very low
hot: hot, warm*, heat, heats, heat* up, boiling, heat in it
weak: weak, trickl*, dribbl*, slow, low
broken: broken, broke, break*, dead, died, faulty, fault, damaged, crack*, snapped, smashed, fell, fallen, came off, come off, loose, wobbl*, flicker*, blown, stopped, out of order, down, gone, went out, is out, tripped, tripping, problem*, issue*, error, wrong, fail*, torn, ripped, packed up, playing up, dropping, busted, no hot water, no heat, power cut, none of the lights, is off, seems off, are off, empty, run out, ran out
stuck: stuck, stiff, sticks
not: not, no, wont, doesnt, dont, isnt, arent, cant, cannot, never, didnt, hasnt, havent, nothing, without, barely, hardly, impossible, unable
persists: still, again, is back, came back, not fixed, isnt fixed, wasnt fixed, same problem, worse
and: and, but, also, plus, so
likewise: too, as well, either
bedroom: bedroom, bedrooms
bathroom: bathroom, bathrooms, ensuite, en suite, shower room
kitchen: kitchen
living_room: living room, lounge, sitting room, dining room
hall: hall, hallway, corridor, stairs, staircase
terrace: terrace, balcony, patio
garden: garden, yard
garage: garage
upstairs: upstairs, upper floor, top floor
downstairs: downstairs, ground floor
filler: the, a, an, is, are, was, it, its, in, on, of, to, we, i, our, my, there, this, that, has, have, been, at, all, very, please, hi, hello, work*, seem*, think, just, really, flat, apartment, house, room, with, from, when, could, would, someone, thanks, sorry, anymore, properly, here, something, help, report, want, like, need, would like, tell, you, there s, having, place
