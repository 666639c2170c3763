# Italian. The format is described in en.yaml.
endings: [ando, endo, are, ere, ire, a, e, i, o]
common: >-
  a abbiamo ad agli ai al alla alle allo alloggio anche appartamento avete bene buongiorno c casa che chi ci ciao come con cosa d da dal dalla dalle degli dei del
  dell della delle deve devo di disponibile dobbiamo dopo e è ed fa fare favore fino funziona gli grazie ha hanno ho hotel i il in incluso io l la le lo ma mi mia mio molto ne nel nella
  no noi non nostra nostro o ogni per più possiamo possibile posso potete prima primo può qual quale qualche quali questa questo qui sapere se secondo senza si sì siamo sono su sua sul sulla
  suo tra trova tutti tutto un una uno usare vi voi vorrei servizio
fillers: codice postale, codice fiscale, per favore
subjects:
  arrival: arriv*
  departure: partenza, partire, partiamo, uscire, andare via, ultimo giorno, liberare, lasciare l appartamento, lasciare la casa, lasciare la camera, lasciare l alloggio, andarcene, andiamo via, sgomberare, lasciare libero, rilascio, riconsegna*
  entry: entrare, entriamo, entrata, ingresso, porta, portone, cancello, accesso, tastierino, serratura, cassetta delle chiavi, citofono, campanello, entro in, come entro, si entra, aprire la porta
  keys: chiave, cassetta delle chiavi
  spare_key: passepartout, chiave di riserva, chiave di scorta, chiave principale, chiave maestra
  wifi: rete, connessione, connetter*, collegarsi, internet, collego, collegar*, connett*
  parking: parchegg*, posteggi*, posto auto, lasciare la macchina, lasciare l auto, auto, veicolo, moto, la macchina, in macchina, posto macchina, mettere la macchina
  charger: auto elettrica, colonnina, ricarica
  rubbish: spazzatura, rifiuti, immondizia, differenziata, ricicl*, cassonetto, bidone, pattumiera, buttare, butt*, vetro, umido, raccolta, pattume, indifferenziat*, organico
  heating: riscaldamento, termosifone, calorifero, termostato, stufa, freddo, temperatura
  cooling: aria condizionata, condizionatore, climatizzatore, ventilatore, troppo caldo
  hot_water: acqua calda, caldaia, scaldabagno
  tap_water: acqua del rubinetto, potabile, bere l acqua
  fireplace: camino, caminetto, legna
  laundry: lavatrice, lavanderia, bucato, vestiti, detersivo, asciugatrice, stendino, lavare
  dry_cleaning: lavaggio a secco, tintoria
  iron: ferro da stiro, stir*
  kitchen: cucina, cucinare, pentola, padella, posate, microonde
  cooker: forno, fornelli, piano cottura, induzione, microonde
  fridge: frigo, frigorifero, congelatore
  dishwasher: lavastoviglie, piatti
  coffee: caffè, macchina del caffè, moka, bollitore, cialde
  breakfast: colazione
  eating_out: ristorante, trattoria, cena, cenare, pranzo, mangiare, pizzeria
  bar: bar, aperitivo
  shops: negozio, negozi, supermercato, alimentari, panificio, mercato, spesa, latte, pane
  cash_machine: bancomat, prelevare
  barbecue: griglia, grigliata, carbonella, grigliare, brace
  pool: piscina, nuotare
  hot_tub: idromassaggio
  spa: massaggio, benessere
  gym: palestra, allenar*
  outdoors: giardino, terrazza, balcone, cortile
  beach: spiaggia, mare, ombrellone
  television: televisione, televisore, telecomando, canali
  music: altoparlante, cassa bluetooth
  linen: asciugamano, lenzuola, biancheria, coperta, piumone, cuscino
  beds: letto, materasso, divano letto
  extra_bed: letto aggiuntivo, letto extra, lettino, culla
  baby: culla, lettino, seggiolone, neonato, passeggino
  children: bambino, bimbo, figlio, figli, minori
  age: età
  bathroom: bagno, doccia, vasca, gabinetto
  toiletries: sapone, bagnoschiuma, carta igienica
  hair_dryer: asciugacapelli, phon, fon
  pets: animale, cane, cani, cagnolino, gatto
  smoking: fum*, sigarett*, posacenere
  smoke_alarm: rilevatore di fumo, estintore
  noise: rumore, silenzio, festa, vicini di casa
  visitors: visitatori, invitare
  rules: regole, regolamento
  cleaning: puliz*, pulire, aspirapolvere, scopa
  room_service: servizio in camera
  luggage: bagagli, bagaglio, valigia, valigie
  safe: cassaforte, oggetti di valore
  lift: ascensore, che piano
  accessibility: accessibil*, sedia a rotelle, disabil*
  reception: portineria
  concierge: portiere
  languages: lingua, parlate, parla
  payment: carta di credito, carte di credito, contanti, pagamento, pagare con
  deposit: cauzione, deposito cauzionale, caparra
  tax: tassa di soggiorno, imposta
  cancellation: cancellazione, cancellare, annull*, rimbors*
  transfer: navetta, trasferimento, aeroporto
  taxi: tassì
  public_transport: autobus, metropolitana, treno, stazione, mezzi pubblici, fermata
  bicycles: bici, bicicletta
  directions: indirizzo, come arrivare, come si arriva, indicazioni
  sights: visitare, museo, gita, escursione, da vedere
  health: medico, farmacia, ospedale, pronto soccorso, dentista, cerotto
  electricity: fusibile, quadro elettrico, salvavita, presa, adattatore, corrente
  stopcock: rubinetto generale, chiudere l acqua
  windows: finestra, tapparella, persiana, tenda
  workspace: scrivania, stampante
  events: riunione, evento, matrimonio
  post: pacco, cassetta della posta
  games: giochi, giocattoli, scacchi
  umbrella: ombrello
  torch: torcia, candela
  insects: zanzar*, insetti
  fuel: benzin*, distributore
  signal: segnale
  lost_property: oggetti smarriti
  documents: passaporto, carta d identità, documento
  invoice: fattura, ricevuta
  blender: frullatore, spremiagrumi
  toaster: tostapane
  corkscrew: cavatappi
  table_tennis: ping pong, tennistavolo
  alarm: allarme, antifurto
aspects:
  time: quando, ora, ore, orario, mezzogiorno, del mattino, del pomeriggio
  cost: quanto, costa, prezzo, gratis, gratuit*, pagare, supplemento
  place: dove, dov, zona, vicino
  secret: codice, combinazione, password
  reserve: prenotare, in anticipo
  permission: ammess*, consentit*, permess*, accett*, vietat*, portare
  frequency: giornalier*, ogni giorno, tutti i giorni
  kinds: che tipo, opzioni
  rates: a notte, per notte, date libere, date disponibili
  going: lasciare, lasciamo, restare, rimanere, fuori
  coming: venire, pronto
  code: codice, combinazione
  password: password
