answer:
  chat: "Perguntou: «{{.Question}}» Já temos resposta."
  subject: "Resposta à sua pergunta sobre {{.Home}}"
  mail: "A resposta à sua pergunta já está no chat e no guia de {{.Home}}:"
