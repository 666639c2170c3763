# German. The format is described in en.yaml.
endings: [ungen, ung, ern, en, er, e, n]
# A word that is not listed is searched for listed ones at its start and end.
compounds: true
common: >-
  aber alle als am an auch auf aus bei benutzen bin bis bitte brauche da danke dann das dass dem den denn der des die diese dieser doch dort du durch
  ein eine einem einen einer er erste es etwas finde finden funktioniert für gibt guten habe haben hallo hat haus hier hotel ich ihr ihre ihnen im in inklusive ins ist ja
  kann kein keine kommt können könnte lautet liegt machen mal man mein meine mich mir mit möchte möglich muss müssen nach nicht noch nur ob oder schon sehr sein sich sie sind so soll
  steht über um und uns unser unsere unter unterkunft vom von vor vorhanden war was welche welcher wenn wer werden wie wir wird wohnung zu zum zur zweite jede
fillers: vielen dank, guten tag
subjects:
  arrival: anreis*, ankunft, ankommen, eincheck*
  departure: abreis*, auscheck*, verlassen, raus sein, räumen, letzten tag, abfahr*, ausziehen, draußen sein, check out, auszieh*, wohnung abgeben, frei sein, übergeben
  entry: tür, haustür, wohnungstür, türcode, eingang, zugang, rein, hinein, reinkommen, tastenfeld, schloss, schlüsselkasten, schlüsselbox, schlüsselsafe, tor, klingel, reinkomm*, hineinkomm*, in die wohnung, ins haus, aufschließen, zugangscode, eingangstür
  keys: schlüssel, schlüsselkasten, schlüsselbox, schlüsselsafe
  spare_key: generalschlüssel, ersatzschlüssel, zweitschlüssel, hauptschlüssel
  wifi: wlan, w lan, netzwerk, netz, internet, verbinden, online
  parking: parken, parkplatz, parkplätze, parkhaus, parkmöglichkeit, stellplatz, tiefgarage, auto abstellen, auto, wagen, fahrzeug, motorrad
  charger: elektroauto, e auto, ladestation, ladesäule
  rubbish: müll, abfall, abfälle, tonne, altglas, altpapier, entsorg*, wegwerfen, restmüll, biomüll, wegschmeißen, pappe, kehricht, mist*, güsel
  heating: heiz*, kalt, wärmer, temperatur
  cooling: klima*, ventilator, zu heiß, kühlen
  hot_water: warmwasser, warmes wasser, heißes wasser, therme
  tap_water: leitungswasser, trinkwasser, trinkbar
  fireplace: kamin, brennholz, holzofen
  laundry: waschmaschine, wäsche, waschen, waschmittel, trockner, waschsalon
  dry_cleaning: chemische reinigung, textilreinigung
  iron: bügel*
  kitchen: küche, kochen, topf, töpfe, pfanne, besteck, mikrowelle
  cooker: ofen, herd, kochfeld, induktion, mikrowelle
  fridge: kühlschrank, gefrier*
  dishwasher: spülmaschine, geschirr*
  coffee: kaffee, wasserkocher, tee, kapsel
  breakfast: frühstück*
  eating_out: essen, abendessen, lokal, gasthaus
  bar: kneipe, bar
  shops: supermarkt, einkauf*, bäcker*, laden, geschäft, markt, lebensmittel, milch, brot
  cash_machine: geldautomat, bankomat, geld abheben
  barbecue: grill*, holzkohle, grillen, bbq
  pool: schwimm*
  hot_tub: sprudelbad
  spa: dampfbad
  gym: fitness*, trainieren
  outdoors: garten, terrasse, balkon, hof, innenhof
  beach: strand, meer, sonnenschirm
  television: fernseh*, fernbedienung, sender
  music: lautsprecher, musikanlage
  linen: handtuch, handtücher, bettwäsche, laken, decke, kissen
  beds: bett, matratze, schlafsofa
  extra_bed: zustellbett, zusatzbett, beistellbett, kinderbett, babybett
  baby: kinderbett, babybett, reisebett, hochstuhl, kinderwagen
  children: kind, kinder, sohn, tochter, minderjährig*
  age: mindestalter, alter
  bathroom: bad, badezimmer, dusche, badewanne, toilette, wc, klo
  toiletries: seife, duschgel, toilettenpapier, klopapier
  hair_dryer: föhn, haartrockner
  pets: haustier, hund, katze, tier
  smoking: rauch*, nichtraucher*, zigarett*, aschenbecher
  smoke_alarm: rauchmelder, feuerlöscher
  noise: ruhe, lärm, laut, leise, feier*, nachbar
  visitors: besuch, besucher, einladen
  rules: hausordnung, regeln
  cleaning: reinig*, putz*, staubsauger, besen
  room_service: zimmerservice
  luggage: gepäck, koffer
  safe: safe, tresor, wertsachen
  lift: aufzug, fahrstuhl, stockwerk, etage
  accessibility: barrierefrei*, rollstuhl*, behindert*
  reception: rezeption, empfang
  concierge: portier
  languages: sprache, sprechen
  payment: kreditkarte, ec karte, bargeld, bar zahlen, bar bezahlen, zahlung, mit karte
  deposit: kaution
  tax: kurtaxe, ortstaxe, steuer
  cancellation: storn*, erstatt*
  transfer: flughafen, abhol*
  taxi: taxi
  public_transport: bahn, u bahn, zug, bahnhof, haltestelle, öffentliche verkehrsmittel, nahverkehr
  bicycles: fahrrad, fahrräder, rad, räder
  directions: adresse, anfahrt, wegbeschreibung
  sights: sehenswürdigkeit*, ausflug, ausflüge, wander*, unternehmen, besichtig*
  health: arzt, apotheke, krankenhaus, erste hilfe, verbandskasten, pflaster
  electricity: sicherung, strom, steckdose
  stopcock: haupthahn, absperrhahn, wasser abstellen
  windows: fenster, rollladen, rollläden, jalousie, vorhang
  workspace: schreibtisch, arbeitsplatz, drucker
  events: tagung, veranstaltung, hochzeit
  post: paket, briefkasten
  games: spiele, brettspiel, spielzeug, schach
  umbrella: regenschirm
  torch: taschenlampe, kerze
  insects: mücke, insekt, fliegengitter
  fuel: tankstelle, tanken
  signal: handyempfang, mobilfunk
  lost_property: fundsachen
  documents: reisepass, ausweis
  invoice: rechnung, quittung
  blender: mixer, entsafter
  toaster: toaster
  corkscrew: korkenzieher
  table_tennis: tischtennis*
  alarm: alarmanlage
aspects:
  time: wann, uhr, uhrzeit, zeit, spätestens, frühestens, wie lange, morgens, nachmittags, abends
  cost: wie viel, wieviel, kost*, preis, gebühr, gratis, aufpreis, bezahlen
  place: wo, wohin, bereich, nähe, nächste
  secret: passwort, kennwort, code, türcode, kombination, zahlencode
  reserve: reservier*, im voraus
  permission: erlaubt, gestattet, darf, dürfen, verboten, mitbringen, willkommen
  frequency: täglich, jeden tag, wie oft
  kinds: welche art, was für
  rates: pro nacht, übernachtungspreis, freie termine, zimmerpreis
  going: raus, gehen, bleiben, weg, draußen, los
  coming: kommen, bereit, beziehen
  code: code, kombination, zahlencode
  password: passwort, kennwort, zugangsdaten
