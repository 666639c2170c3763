ask:
  which_stay: "De quel séjour parlez-vous ?\n{{.Stays}}"
identity:
  ask: "Je dois d’abord retrouver votre réservation. Avec quelle adresse e-mail a-t-elle été faite ? Vous pouvez aussi ouvrir le lien de votre message de réservation, ou donner le nom complet et le téléphone de la réservation."
  other_stay: "Je ne vois pas cette réservation parmi les vôtres. Si elle a été faite avec une autre adresse e-mail, dites-moi laquelle."
  to_change: "Avant de modifier une réservation, je dois vérifier que c’est bien vous. Donnez-moi son adresse e-mail et j’enverrai un code, ou donnez son nom complet et son téléphone."
  ask_name: "Et quel est le nom complet sur la réservation ?"
  no_match: "Ce nom et ce numéro ne correspondent à aucune réservation. Vérifiez-les, ou donnez-moi l’adresse e-mail de la réservation."
  locked: "Il y a eu trop d’essais par nom et numéro aujourd’hui. Vous pouvez encore utiliser l’adresse e-mail de la réservation, ou demander une personne."
  by_phone: "Merci, cela correspond. Vous pouvez demander une modification ou une annulation, que l’équipe devra approuver. Pour voir les détails, utilisez l’adresse e-mail ou le lien de la réservation."
  bad_address: "Cela ne ressemble pas à une adresse e-mail. Pouvez-vous la ressaisir ?"
  code_sent: "Si cette adresse a une réservation chez nous, je lui ai envoyé un code à six chiffres. Saisissez-le ici."
  verified: "Merci, c’est le bon code."
stay:
  on_channel: "Ce séjour a été réservé sur {{.Channel}} : les modifications, les annulations et leurs conditions s’y gèrent. Vous le trouverez dans vos réservations sur {{.Channel}}."
  unchanged: "Ce n’est pas possible. {{.Why}} Votre réservation est inchangée."
change:
  now: "Votre séjour à {{.Home}} : {{.Trip}}."
  ask_dates: "Quelles dates souhaitez-vous à la place ?"
  ask_extra: "Combien de nuits souhaitez-vous ajouter ?"
  ask_party: "Combien serez-vous en tout ?"
  ask_again: "Une autre modification vous conviendrait-elle ?"
  move_or_add: "Vous avez déjà une réservation. Dois-je la déplacer à ces dates, ou ajouter un autre séjour ?"
balance:
  not_on_record: "Nos registres indiquent {{.Amount}} restant à payer, et seule l’équipe peut enregistrer un paiement. Dois-je lui demander de vérifier ?"
  on_arrival: "Il reste {{.Amount}} à payer. L’équipe encaisse directement, au plus tard à votre arrivée."
  refund: "Un remboursement de {{.Amount}} vous est dû ; l’équipe s’en charge."
  on_channel: "Le paiement de ce séjour est géré par {{.Channel}}."
  settled: "Il n’y a rien à payer."
address:
  city: "{{.Home}} se trouve à {{.City}}. L’adresse exacte est donnée après la réservation."
  missing: "Je n’ai pas l’adresse. Dois-je demander à l’équipe de vous l’envoyer ?"
  map: "Ouvrir la carte"
access:
  later: "Vous verrez ici comment entrer à {{.Home}} à partir du {{.When}}."
  unpaid: "Vous verrez ici comment entrer à {{.Home}} une fois le séjour payé ou validé par l’équipe."
  ended: "Votre séjour à {{.Home}} est terminé, je ne peux plus indiquer comment entrer."
