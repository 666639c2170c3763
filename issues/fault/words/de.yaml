lockout: Ausgesperrt, ausgeschlossen, nicht rein, nicht hinein, nicht mehr rein, nicht in die wohnung, nicht mehr in die wohnung, nicht ins haus, nicht mehr ins haus, schlussel drinnen, schlussel steckt innen, schlussel in der wohnung, zugefallen
pests: Ungeziefer, ameise*, kakerlake*, schabe*, maus, mause, ratte*, *wanze*, insekt*, wespe*, floh*, spinne*, mucke*, kafer
mould: Schimmel, schimm*, feuchtigkeit
pool: Pool, swimmingpool, schwimmb*
hot_tub: Whirlpool, jacuzzi, sauna
water_pressure: Wasserdruck, druck
leak: Undichte Stelle, undicht*, leck*, tropf*, pfutze*, lauft aus, lauft standig, verliert wasser, wasserschaden
hot_water: Kein Warmwasser, warmwasser*, heisswasser*, warme* wasser, heisse* wasser, kein warme* wasser, kein heisse* wasser, durchlauferhitzer
no_water: Kein Wasser, ohne wasser, kein fliessendes wasser, kein kaltes wasser, wasser ist abgestellt, wasser abgestellt, wasser ist weg, wasserausfall, kommt nichts
boiler: Boiler, *therme, heizkessel
heating: Heizung, *heizung*, heizkorper*, thermostat*, heizlufter
cooling: Klimaanlage, klima*
socket: Steckdose, *steckdose*
power: Stromausfall, strom, sicherung*, elektrizitat
wifi: WLAN, w lan, wifi, wi fi, internet*, router, wlan*
tv: Fernseher, tv, fernsehen, netflix
toilet_seat: Toilettensitz, klobrille, klodeckel, toilettendeckel, wc sitz
toilet: Toilette, toiletten, klo, wc, *spulung, spulkasten
shower: Dusche, dusch*, brause
bath: Badewanne, wanne
sink: Waschbecken, spule, spulbecken
tap: Wasserhahn, hahn, *hahne, armatur*, hahnen
drain: Abfluss, abfluss*, ablauf
fridge: Kühlschrank, kuhlschrank*, gefrier*, eisfach
oven: Backofen, ofen
hob: Herd, herdplatte*, kochfeld*, kochplatte*, ceran*, induktion*, gasherd
microwave: Mikrowelle
dishwasher: Geschirrspüler, spulmaschine, geschirrspulmaschine
washer: Waschmaschine
dryer: Trockner, waschetrockner
kettle: Wasserkocher
coffee: Kaffeemaschine, kaffeeautomat, nespresso*
toaster: Toaster
iron: Bügeleisen
hairdryer: Föhn, fon, haartrockner
vacuum: Staubsauger
fan: Ventilator, lufter, luftung, dunstabzug*
remote: Fernbedienung
alarm: Rauchmelder, *melder, alarm*
doorbell: Klingel, turklingel, *sprechanlage
lift: Aufzug, fahrstuhl, lift
light: Licht, lichter, *lampe, *lampen, gluhbirne*, birne, *leuchte, beleuchtung, lichtschalter
wardrobe: Schrank, kleiderschrank, schranktur, schublade*, regal*
safe: Tresor, safe
gate: Tor, garagentor, gartentor, schranke
front_door: Haustür, wohnungstur, eingangstur
lock: Schloss, turschloss, riegel
door: Tür, ture, turen, *zimmertur, balkontur, terrassentur, badtur, turklinke, turgriff, klinke
blind: Rollladen, *rollladen, *rolladen, rollo*, jalousie*, fensterladen
curtain: Vorhang, vorhange, gardine*
window: Fenster, *fenster, fenstergriff, *scheibe
linen: Bettwäsche, *laken, *kissen, bettdecke*, bettzeug, bettbezug*
towels: Handtücher, *handtuch*, badetuch*
consumables: Haushaltsbedarf, toilettenpapier, klopapier, seife, shampoo, waschmittel, spulmittel, mullbeutel
kitchenware: Geschirr, pfanne*, topf, topfe, teller, besteck, messer, glas, glaser, tasse*, korkenzieher
bed: Bett, betten, *bett, matratze*, lattenrost
sofa: Sofa, couch, schlafsofa, schlafcouch
chair: Stuhl, stuhle, sessel, hocker, liege, liegestuhl
table: Tisch, esstisch, schreibtisch, couchtisch, kuchentisch
mirror: Spiegel
barbecue: Grill, gasgrill
rubbish: Müll, mulleimer, mulltonne*, abfall*
dirty: Sauberkeit, *schmutz*, *dreck*, fleck*, staub, staubig, nicht sauber, nicht geputzt, nicht gereinigt, ekel*, eklig*, haare
smelly: Geruch, riecht, riechen, stink*, gestank, muffig
noisy: Lärm, laut, laute*, gerausch*, piep*, quietsch*, brumm*, klapper*, krach
blocked: Verstopfung, verstopf*, lauft nicht ab, fliesst nicht ab, nicht ablauf*, lauft uber, spult nicht
missing: Fehlt, fehlen, aufgebraucht, ist alle
neighbours: nachbar*
key: "*schlussel, schlusselkarte"
entry_code: code, turcode, zugangscode, zahlenschloss, schlusselbox, schlusselkasten, schlusselsafe, schlusseltresor
lost: verloren, verlegt, vergessen
wont_open: nicht auf, nicht mehr auf, nicht offnen, nicht mehr offnen, offnet nicht, offnet sich nicht, nicht aufschliessen
heater: heizer, heizgerat
water: wasser, leitungswasser, duschwasser, badewasser, waser, wassertemperatur
pipe: "*rohr, *leitung"
ceiling: decke, dach
floor: boden, fussboden
temperature: temperatur, wassertemperatur
cold: kalt*, eiskalt*, lauwarm*, frieren, friere, eisig*, *kalt, friert
hot: warm, warme*, heiss*, heizt, heizt nicht auf, warms
weak: schwach*, wenig, rinnsal, langsam*
broken: kaputt*, defekt*, *gebrochen, beschadigt, abgefallen, heruntergefallen, runtergefallen, locker, wackel*, flacker*, durchgebrannt, ausgefallen, problem*, fehler*, storung, gerissen, rausgeflogen, streikt, kein warmwasser, kein warme* wasser, kein heisse* wasser, stromausfall, bleibt schwarz, bleibt dunkel, ist aus, leer, ist weg, is weg
stuck: klemmt, klemmen, hangt, blockiert, verklemmt, steckt fest
not: nicht, kein*, ohne, nichts, nie, kaum, unmoglich, heizt nicht auf
persists: immer noch, noch immer, wieder, weiterhin, erneut, nach wie vor, schlimmer
and: und, aber, ausserdem, auch
likewise: auch, ebenfalls
bedroom: Schlafzimmer, schlafzimmer*, kinderzimmer*
bathroom: Bad, badezimmer*, badtur
kitchen: Küche, kuchen*
living_room: Wohnzimmer, wohnzimmer*, esszimmer*
hall: Flur, diele, treppe*
terrace: Terrasse, terrassen*, balkon*
garden: Garten, hof
garage: Garage, tiefgarage
upstairs: oben, obere*, obergeschoss
downstairs: unten, untere*, erdgeschoss
filler: der, die, das, den, dem, ein, eine, im, in, ist, sind, es, gibt, wir, haben, hat, ich, sich, hallo, bitte, sehr, funktionier*, geht, gehen, wohnung, haus, zimmer, mit, mehr, nur, leider, bleibt, wird, kommt, lasst, danke, richtig, etwas, mochte, mochten, will, habe, melden
