answer:
  chat: "Sie hatten gefragt: „{{.Question}}“ Jetzt haben wir die Antwort."
  subject: "Antwort auf Ihre Frage zu {{.Home}}"
  mail: "Die Antwort auf Ihre Frage steht jetzt im Chat und in der Gästemappe von {{.Home}}:"
