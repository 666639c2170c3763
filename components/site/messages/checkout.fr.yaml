checkout:
  title: Confirmez votre réservation
  who: Qui vient ?
  accept: Accepter et recevoir un code
  book: Réserver pour {{.Total}}
  next: Nous gardons les nuits 15 minutes et vous envoyons un code à six chiffres. La réservation est faite quand vous le saisissez.
  sent: Nous avons envoyé un code à {{.Email}}.
  held:
    one: Vos nuits sont gardées encore {{.Count}} minute.
    other: Vos nuits sont gardées encore {{.Count}} minutes.
  renewed: 'L’offre a expiré ou ses conditions ont changé. Rien n’est encore réservé : vérifiez le prix du jour et confirmez à nouveau.'
  expired: Cette offre a expiré
  replaced: Cette offre a été remplacée
  closed: Cette offre n’est plus valable
  today: Les nuits sont toujours libres. Le prix du jour est de {{.Total}}.
  renew: Continuer au prix du jour
  other: Choisir d’autres dates
  waiting: Nous vérifions votre demande
  waiting_text: Ce séjour n’est pas encore réservé. Un membre de l’équipe doit l’approuver, et nous vous répondrons par e-mail.
  used: Cette offre a été réservée
  booked: C’est réservé. Nous nous réjouissons de votre venue.
  request: Envoyer ma demande pour {{.Total}}
  on_request: Ce logement se réserve sur demande. Nous vous envoyons un code à six chiffres ; une fois saisi, l’équipe approuve votre séjour.
