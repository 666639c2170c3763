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
