issue:
  subject: "Du nouveau pour {{.Ref}} à {{.Home}}"
visit:
  reminder: "Rappel de votre visite : {{.When}}"
  cancelled: "Nous avons dû annuler votre visite : {{.When}}"
inbox:
  returned: "Désolé, personne n’a encore pu vous répondre. L’équipe a toujours votre message. En attendant, moi, l’assistant automatique, je peux de nouveau vous aider."
  subject: "{{.Operator}} vous a répondu"
  link: "Pour voir toute la conversation, ouvrez ce lien sur l’appareil d’où vous avez écrit :"
