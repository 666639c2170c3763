chat:
  automated: Assistant automatique
  disclosure: Assistant automatique. Demandez une personne à tout moment.
  person: Vous parlez à un membre de l’équipe.
  team: Équipe {{.Operator}}
  you: Vous
  hello: Comment pouvons-nous vous aider ?
  intro: Trouvez un logement, réservez-le ou obtenez de l’aide pour un séjour. Écrivez avec vos mots.
  intro_home: Posez vos questions sur {{.Home}}, avec vos mots.
  write: Écrivez un message
  send: Envoyer
  working: Un instant
  reviewed: Un membre de l’équipe relira la réponse avant son envoi.
  earlier: Messages précédents
  latest: Derniers messages
  conversation: Conversation
  forget: Terminer cette conversation
  forget_confirm: Terminer la conversation et vous déconnecter de cet appareil ? Vos réservations sont conservées.
  too_long: Un message peut compter {{.Limit}} caractères. Veuillez le raccourcir.
  unreadable: Ce message est vide ou illisible.
  unsent: Votre message n’a pas été envoyé. Veuillez réessayer.
  view: Voir le logement
  photo: Photo
  attach: Ajouter une photo
  detach: Retirer la photo
  photo_large: 'La photo n’a pas été jointe : elle dépasse 15 Mo ou 50 mégapixels.'
  photo_unreadable: 'Le fichier n’a pas été joint : ce n’est pas une photo JPEG, PNG, WebP ou GIF.'
  photo_unwanted: 'La photo n’a pas été jointe : nous ne pouvons pas en accepter d’autre pour l’instant.'
say:
  homes: Quels logements avez-vous ?
  mine: J’ai déjà une réservation
  free: Est-ce libre le week-end prochain pour 2 ?
  parking: Y a-t-il un parking ?
  pets: Puis-je venir avec un chien ?
  door: Comment entrer dans le logement ?
  wifi: Quel est le mot de passe du Wi-Fi ?
  checkout: À quelle heure est le départ ?
