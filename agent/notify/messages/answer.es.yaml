answer:
  chat: "Nos preguntó: «{{.Question}}» Ya tenemos respuesta."
  subject: "Respuesta a su pregunta sobre {{.Home}}"
  mail: "La respuesta a su pregunta ya está en el chat y en la guía de {{.Home}}:"
