find:
  title: Retrouvez votre séjour
  text: Indiquez l’adresse e-mail de votre réservation et nous vous enverrons un code.
  channel: Réservé sur Airbnb, Booking.com ou un autre site ? Ouvrez le lien du message que nous vous y avons envoyé.
  sent: Si {{.Email}} a une réservation chez nous, un code est en route.
  none: Cette adresse n’a aucun séjour en cours ou à venir.
  send: M’envoyer un code
  open: Ouvrir mon séjour
arrival:
  title: Bienvenue à {{.Home}}
  text: Indiquez votre réservation pour voir comment entrer et tout ce qui concerne votre séjour.
  code: Code de confirmation
  code_hint: Celui du site où vous avez réservé.
  proof: Nom, ou quatre derniers chiffres du téléphone
  wrong: Nous n’avons trouvé aucune réservation dans ce logement avec ces informations. Vérifiez les deux.
  locked: Ce code est bloqué après cinq essais erronés. Contactez-nous et nous vous enverrons un lien.
over:
  title: Ce séjour est terminé
  text: Merci d’avoir choisi {{.Operator}}. Un objet oublié, une facture ? Contactez-nous.
stay:
  all: Vos séjours
  now: Votre séjour en cours
  today: Vous arrivez aujourd’hui
  soon:
    one: Dans {{.Count}} jour
    other: Dans {{.Count}} jours
  over: Terminé
  cancelled: Annulé
  door: Pour entrer
  door_code: Votre code d’entrée
  access:
    later: L’accès et le Wi-Fi s’afficheront ici à partir de {{.Time}}, heure locale.
    unpaid: L’accès s’affiche une fois le séjour payé ou validé par nos soins. Contactez-nous avant votre arrivée.
    unwritten: L’accès à ce logement n’est pas décrit ici. Appelez-nous ou demandez dans le chat.
  address: Adresse
  map: Plan
  guide: Guide du logement
  report: Signaler un problème
  booking: Votre réservation
  code: Code de réservation
  channel: Pour modifier ou annuler cette réservation, passez par {{.Channel}}.
  change: Modifier les dates
  cancel: Annuler la réservation
  say_change: Je voudrais modifier les dates de ma réservation {{.Code}}
  say_cancel: Je voudrais annuler ma réservation {{.Code}}
  forget: Se déconnecter de cet appareil
guide:
  print: Imprimer
  contents: Sommaire
  empty: Ce logement n’a pas encore de guide
  foreign: 'Une partie de ce texte est dans une autre langue : {{.Language}}.'
