offer:
  ask:
    book: "Dois-je le réserver pour vous ?"
    change: "Dois-je faire cette modification ?"
    cancel: "Dois-je annuler ce séjour ?"
  again:
    book: "Dois-je réserver {{.Home}} pour {{.Dates}} ?"
    change: "Dois-je modifier votre séjour à {{.Home}} ({{.Dates}}) ?"
    cancel: "Dois-je annuler votre séjour à {{.Home}} ({{.Dates}}) ?"
  price_changed: "Le prix a changé depuis que je l’ai affiché."
  renewed: "Cette offre a expiré ou son prix a changé, je n’ai donc encore rien fait. Voici l’offre actuelle."
  not_possible: "Désolé, je ne peux pas proposer {{.Home}}. {{.Why}}"
  closed: "Cette offre n’est plus ouverte, rien n’a donc changé."
  awaiting_staff:
    book: "Une personne doit vérifier cette réservation avant de la confirmer. Je l’ai transmise, et vous aurez la réponse ici et par e-mail."
    change: "J’ai transmis cette modification à l’équipe pour accord. D’ici là, votre réservation reste inchangée."
    cancel: "J’ai transmis cette annulation à l’équipe pour accord. D’ici là, votre réservation reste inchangée."
book:
  held: "Je vous garde ces nuits pendant {{.Minutes}} minutes."
  capped: "Trop de réservations ont été commencées depuis votre connexion, je ne peux pas en garder une autre. Dois-je demander l’aide de l’équipe ?"
  ask_contact: "Pour terminer la réservation, quels sont votre nom complet et votre adresse e-mail ?"
  ask_email: "À quelle adresse e-mail dois-je envoyer la réservation ?"
  ask_name: "À quel nom dois-je mettre la réservation ?"
  bad_contact: "Je n’ai pas pu utiliser ce nom ou cette adresse."
  code_sent: "J’ai envoyé un code à six chiffres à {{.Email}}. Saisissez-le ici pour terminer la réservation."
  ask_code: "Pour terminer la réservation, saisissez le code à six chiffres envoyé à {{.Email}}."
code:
  wrong_code: "Ce n’est pas le bon code. Vérifiez l’e-mail et réessayez."
  code_locked: "Ce code est bloqué après trop d’essais. Demandez-m’en un nouveau."
  code_expired: "Ce code a expiré. Demandez-m’en un nouveau."
  too_many: "Trop de codes ont été demandés pour cette adresse aujourd’hui. Dois-je demander l’aide de l’équipe ?"
  unexpected: "Je n’attends pas de code. Si vous avez une réservation, donnez-moi d’abord son adresse e-mail."
done:
  book: "C’est réservé. Une confirmation vous est envoyée par e-mail."
  change: "Votre réservation a été modifiée."
  cancel: "Votre réservation a été annulée."
declined:
  book: "Pas de souci, rien n’est réservé. Je peux montrer d’autres logements ou essayer d’autres dates."
  change: "D’accord, votre réservation reste inchangée."
  cancel: "D’accord, votre réservation reste inchangée."
