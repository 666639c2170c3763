answer:
  chat: "Vous avez demandé : « {{.Question}} » Nous avons la réponse."
  subject: "Réponse à votre question sur {{.Home}}"
  mail: "La réponse à votre question se trouve dans le chat et dans le guide de {{.Home}} :"
