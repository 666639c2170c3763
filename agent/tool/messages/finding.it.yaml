ask:
  dates: "Quali date preferisce?"
  dates_in: "In quali giorni di {{.Month}} vorrebbe arrivare e partire?"
  dates_at: "Quali date preferisce per {{.Home}}?"
  other_dates: "Quali altre date le andrebbero bene?"
  check_in: "Che giorno vorrebbe arrivare?"
  check_out: "Arrivo {{.Day}}. Quante notti si fermerà?"
  party: "In quanti siete, bambini inclusi?"
  smaller_party: "Il nostro alloggio più grande lì ospita {{.Limit}} persone, quindi in {{.Guests}} ne servirebbe più di uno. Mi dica in quanti starete nel primo, o chieda allo staff di organizzare."
  place: "Abbiamo alloggi a {{.Places}}. Dove vorrebbe soggiornare?"
  place_among: "Abbiamo alloggi in {{.Count}} località, tra cui {{.Places}}. Dove vorrebbe soggiornare?"
  only_city: "Tutti i nostri alloggi sono a {{.Place}}. Cerco lì?"
  option: "Quale preferisce?"
  this_one: "Le interessa questo?"
  which_date: "Intende {{.Choices}}?"
  nearest: "Le date libere più vicine sono {{.Choices}}. Le va bene una delle due?"
  nearest_one: "Le date libere più vicine sono {{.Dates}}. Vuole che le guardi?"
  which_home: "A quale alloggio si riferisce?"
  which_home_of: "A quale alloggio si riferisce: {{.Choices}}?"
  exact_days: "Che giorno arriverebbe e che giorno partirebbe?"
dates:
  impossible: "La data «{{.Date}}» non esiste."
place:
  unknown: "Non abbiamo alloggi lì."
  unknown_named: "Non abbiamo alloggi a {{.Place}}."
search:
  found:
    one: "C’è un alloggio libero."
    other: "Ci sono {{.Count}} alloggi liberi."
  found_in:
    one: "C’è un alloggio libero a {{.Place}}."
    other: "Ci sono {{.Count}} alloggi liberi a {{.Place}}."
  none: "Non ho nulla per {{.Trip}}."
  no_homes: "Non ci sono ancora alloggi da prenotare."
  no_amenity: "Nessuna delle case libere indica «{{.Amenity}}», quindi ecco cosa c’è."
  no_bedrooms: "Nessun alloggio libero ha {{.Count}} camere; ecco cosa c’è."
  over_budget: "In quelle date non c’è nulla nel suo budget. Ecco ciò che più si avvicina."
  own_stay: "Ha già {{.Home}} per {{.Dates}} (prenotazione {{.Code}})."
  no_more: "È tutto per quelle date."
  cheapest_first: "Il prezzo più basso è il primo. Altre date o un’altra città possono costare meno."
  started_over: "Ricominciamo."
  no_such_option: "Non c’è un’opzione {{.Ordinal}} in quell’elenco, che ne ha {{.Count}}."
  no_such_search: "Non trovo quell’elenco nella nostra conversazione. Mi dica le date e controllo."
  no_such_home: "Non abbiamo alloggi con quel nome."
  earlier: "Ecco di nuovo quell’elenco, com’era. Controllerò calendario e prezzo quando sceglierà."
browse:
  no_amenity: "Nessuna delle nostre case lì indica «{{.Amenity}}»."
  with_amenity: "Queste case indicano «{{.Amenity}}»:"
  no_more: "Può vedere tutti i nostri alloggi sul sito."
listing:
  has: "L’annuncio di {{.Home}} include: {{.Amenity}}."
  these_have: "Trova «{{.Amenity}}» a {{.Homes}}."
  none_have: "Nessuna di queste indica «{{.Amenity}}». Ne cerco altre che lo offrono?"
  that: "questo"
policy:
  days: "{{.Home}}: cancellazione gratuita fino a {{.Days}} giorni prima dell’arrivo. Dopo, la penale è del {{.Percent}}% del totale."
price:
  totals: "Ogni prezzo è il totale per tutto il gruppo e l’intero soggiorno, comprese eventuali pulizie e tasse."
  from: "{{.Home}} parte da {{.Amount}} a notte. Con le sue date le do il totale esatto, con spese e tasse."
minimum:
  at: "Il soggiorno minimo a {{.Home}} è di {{.Nights}}. Può variare secondo la stagione."
  least: "Si può soggiornare a partire da {{.Nights}}. Alcune case e stagioni chiedono di più, e mostro solo ciò che va bene per le sue date."
common:
  times: "Il check-in è dalle {{.In}} e il check-out entro le {{.Out}}."
