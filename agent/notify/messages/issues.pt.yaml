issue:
  subject: "Novidades sobre {{.Ref}} em {{.Home}}"
visit:
  reminder: "Lembrete da sua visita: {{.When}}"
  cancelled: "Tivemos de cancelar a sua visita: {{.When}}"
inbox:
  returned: "Lamento, ainda ninguém lhe pôde responder. A equipa continua com a sua mensagem. Entretanto, eu, o assistente automático, posso voltar a ajudar."
  subject: "{{.Operator}} respondeu-lhe"
  link: "Para ver toda a conversa, abra isto no dispositivo de onde escreveu:"
