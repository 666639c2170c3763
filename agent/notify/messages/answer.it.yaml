answer:
  chat: "Avevi chiesto: «{{.Question}}» Ora abbiamo la risposta."
  subject: "Risposta alla tua domanda su {{.Home}}"
  mail: "La risposta alla tua domanda è ora nella chat e nella guida di {{.Home}}:"
