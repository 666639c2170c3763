answer:
  chat: "Aveva chiesto: «{{.Question}}» Ora abbiamo la risposta."
  subject: "Risposta alla sua domanda su {{.Home}}"
  mail: "La risposta alla sua domanda è ora nella chat e nella guida di {{.Home}}:"
