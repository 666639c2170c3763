issue:
  ask_what: "Qu’est-ce qui ne va pas, et à quel endroit du logement ?"
  ask_where: "Une fois en sécurité, indiquez-moi le nom du logement où vous êtes."
  propose: "Dois-je le signaler à l’équipe comme un problème à {{.Home}} ?"
  filed:
    created: "J’en suis désolé. Je l’ai signalé sous la référence {{.Ref}}."
    deduplicated: "Cela a déjà été signalé sous la référence {{.Ref}} ; j’y ai ajouté votre message."
    escalated: "Je suis désolé que ce ne soit pas encore réparé. J’ai fait remonter {{.Ref}}."
    reopened: "Je suis désolé que ce ne soit pas réparé. J’ai rouvert {{.Ref}} et l’ai fait remonter."
    emergency: "Je ne peux pas appeler les secours à votre place. Je l’ai enregistré comme urgence {{.Ref}}."
  call: "Vous pouvez aussi nous appeler :"
  fix: "En attendant, ceci peut vous aider :"
  none: "Aucun problème n’a été signalé pour votre séjour. Si quelque chose ne va pas, dites-moi quoi."
  known: "Un signalement est en cours à ce sujet dans votre logement : {{.Name}} ({{.Ref}})."
  gone:
    glad: "Tant mieux."
    ask: "Tant mieux. Dois-je dire à l’équipe que {{.Issue}} est réglé ?"
    resolved: "J’ai clos {{.Ref}}."
    noted: "Je l’ai noté sur {{.Ref}}. L’équipe le clôturera après vérification."
  photo:
    attached: "Merci, je l’ai ajouté à {{.Ref}}."
    full: "{{.Ref}} ne peut plus recevoir de photos."
visit:
  ask:
    book: "Dois-je réserver la visite pour le {{.When}} ?"
    move: "Dois-je déplacer la visite au {{.When}} ?"
    cancel: "Dois-je annuler la visite du {{.When}} ?"
  done:
    book: "La visite est réservée."
    move: "La visite a été déplacée."
    cancel: "La visite a été annulée."
  standing: "Une visite est déjà prévue pour cela."
  ask_time: "Lequel de ces horaires vous convient ? Vous pouvez aussi en proposer un autre.\n{{.Choices}}"
  ask_which: "De quelle visite s’agit-il ?\n{{.Choices}}"
  ask_service: "Lequel de ces services souhaitez-vous ?\n{{.Choices}}"
  not_then: "Personne ne peut venir à ce moment-là."
  taken: "Je suis désolé, ce créneau vient d’être pris."
  no_slots: "Je n’ai aucun créneau libre à proposer ; une personne devra s’en occuper."
  none: "Vous n’avez aucune visite prévue."
  gone: "Cette visite ne peut plus être fixée ni modifiée ici ; rien n’a changé."
declined:
  visit: "D’accord, je n’ai rien changé. Dites-moi si un autre horaire vous convient."
button:
  visit: "Choisir l’heure d’une visite"
  move_visit: "Changer l’horaire"
  cancel_visit: "Annuler la visite"
  other_service: "Autre chose"
  report: "Signaler un problème"
