reminders:
  title: "Rappels par e-mail"
  wanted: "{{.Operator}} vous envoie des rappels sur vos séjours. Vous pouvez les arrêter ; nous vous préviendrons toujours d’une réservation, d’une modification ou d’une annulation."
  stopped: "Vous ne recevrez plus de rappels par e-mail de {{.Operator}}."
  stop: "Arrêter les rappels"
  resume: "Les recevoir à nouveau"
