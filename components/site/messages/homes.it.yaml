front:
  title: Come a casa sua a {{.Places}}
  title_plain: Trovi dove soggiornare
  lead: Prenoti direttamente con {{.Operator}}. Ci dica che cosa cerca e veda che cosa è libero, con il prezzo finale.
  example: '{{.Place}} il prossimo weekend per 2'
  ask: Chiedi
  ask_label: Che cosa cerca?
  anywhere: Ovunque
  search: Cerca
  all: Mostra tutte le case
  none: Nessuna casa corrisponde
  none_text: Provi altre date o un altro luogo, oppure chieda in chat le date libere più vicine.
  empty: Non ci sono ancora case
price:
  from: da
  night: a notte
  in_all: in totale
  total: Totale
home:
  photo: Foto {{.Number}} di {{.Home}}
  photos: Foto
  amenities: Che cosa troverà
  know: Buono a sapersi
  availability: Disponibilità
  from_time: dalle {{.Time}}
  until_time: entro le {{.Time}}
  shortest: Soggiorno minimo
  ask: Chiedi di questa casa
  check: Vedi il prezzo
  reserve: Prenota
  choose: Scegli le date
  not_yet: Non viene ancora prenotato né addebitato nulla.
calendar:
  arrival: Scelga il giorno di arrivo.
  departure: Ora scelga il giorno di partenza.
  taken: non disponibile
  clear: Cancella le date
  rates: Prezzi a notte, escluse spese e tasse.
obstacle:
  taken: Alcune di quelle notti sono occupate.
  in_the_past: Quelle date sono passate.
  too_far_ahead: Si può prenotare con un anticipo massimo di {{.Limit}} mesi.
  ends_before_start: La partenza deve essere dopo l’arrivo.
  too_short: Il soggiorno minimo in quelle date è di {{.Limit}} notti.
  too_long: Il soggiorno massimo è di {{.Limit}} notti.
  too_many_guests: 'Gli ospiti sono troppi: c’è posto per {{.Limit}}.'
  unlisted: Questa casa non accetta prenotazioni.
amenity:
  air conditioning: Aria condizionata
  balcony: Balcone
  barbecue: Barbecue
  bicycles: Biciclette
  cot: Culla
  desk: Scrivania
  dishwasher: Lavastoviglie
  dryer: Asciugatrice
  fireplace: Camino
  garden: Giardino
  heating: Riscaldamento
  kitchen: Cucina
  lift: Ascensore
  parking: Parcheggio
  pets: Animali ammessi
  pool: Piscina
  terrace: Terrazza
  tv: TV
  washer: Lavatrice
  wifi: Wi-Fi
