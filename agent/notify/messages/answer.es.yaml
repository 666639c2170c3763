answer:
  chat: "Preguntaste: «{{.Question}}» Ya tenemos respuesta."
  subject: "Respuesta a tu pregunta sobre {{.Home}}"
  mail: "La respuesta a tu pregunta ya está en el chat y en la guía de {{.Home}}:"
