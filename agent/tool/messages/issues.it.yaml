issue:
  ask_what: "Che cosa non va, e in quale parte della casa?"
  ask_where: "Quando è al sicuro, mi dica il nome della casa in cui si trova."
  propose: "Lo segnalo al team come guasto a {{.Home}}?"
  filed:
    created: "Mi dispiace. L’ho segnalato con il riferimento {{.Ref}}."
    deduplicated: "È già stato segnalato come {{.Ref}}, quindi ho aggiunto il suo messaggio."
    escalated: "Mi dispiace che non sia ancora risolto. Ho sollecitato {{.Ref}}."
    reopened: "Mi dispiace che non sia risolto. Ho riaperto e sollecitato {{.Ref}}."
    emergency: "Non posso chiamare i soccorsi al posto suo. L’ho registrata come emergenza {{.Ref}}."
  call: "Può anche chiamarci:"
  fix: "Nel frattempo, questo può essere utile:"
  none: "Per il suo soggiorno non risulta alcun problema. Se qualcosa non va, mi dica che cosa."
  known: "Su questo c’è una segnalazione aperta nel suo alloggio: {{.Name}} ({{.Ref}})."
  gone:
    glad: "Mi fa piacere."
    ask: "Mi fa piacere. Avviso il team che per {{.Issue}} non serve altro?"
    resolved: "Ho chiuso {{.Ref}}."
    noted: "L’ho annotato su {{.Ref}}. Il team la chiuderà dopo aver verificato."
  photo:
    attached: "Grazie, l’ho aggiunto a {{.Ref}}."
    full: "{{.Ref}} non può contenere altre foto."
visit:
  ask:
    book: "Prenoto la visita per {{.When}}?"
    move: "Sposto la visita a {{.When}}?"
    cancel: "Annullo la visita di {{.When}}?"
  done:
    book: "La visita è prenotata."
    move: "La visita è stata spostata."
    cancel: "La visita è stata annullata."
  standing: "Per questo è già prenotata una visita."
  ask_time: "Quale di questi orari le va bene? Può anche indicarne un altro.\n{{.Choices}}"
  ask_which: "A quale visita si riferisce?\n{{.Choices}}"
  ask_service: "Quale di questi servizi desidera?\n{{.Choices}}"
  not_then: "In quel momento non può venire nessuno."
  taken: "Mi dispiace, quell’orario è appena stato preso."
  no_slots: "Non ho orari liberi da proporre, quindi dovrà occuparsene una persona."
  none: "Non ha visite prenotate."
  gone: "Quella visita non si può più fissare né modificare qui, quindi non è cambiato nulla."
declined:
  visit: "Va bene, non ho cambiato nulla. Mi dica se preferisce un altro orario."
button:
  visit: "Scegli l’orario di una visita"
  move_visit: "Cambia orario"
  cancel_visit: "Annulla la visita"
  other_service: "Qualcos’altro"
  report: "Segnala un problema"
