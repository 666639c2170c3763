mail:
  hello: "Hola:"
  hello_name: "Hola, {{.Name}}:"
  link: "La página de tu estancia, con cómo entrar, la guía y el chat:"
  stop: "Para dejar de recibir estos recordatorios:"
confirmation:
  subject: "Tu estancia en {home} está confirmada"
  body: "Gracias por reservar con {operator}. Te esperamos en {home} el {check_in}."
changed:
  subject: "Tu estancia en {home} ha cambiado"
  body: "Tu reserva se ha modificado. Así queda ahora."
cancelled:
  subject: "Tu estancia en {home} está cancelada"
  body: "Tu reserva se ha cancelado. Esperamos recibirte en otra ocasión."
before_arrival:
  subject: "Hasta pronto en {city}"
  body: "Tu estancia en {home} empieza el {check_in}. La entrada es a partir de las {check_in_time}. Si tienes alguna duda antes de salir, pregunta en el chat."
arrival_day:
  subject: "Hoy: tu estancia en {home}"
  body: "Te damos la bienvenida a {city}. Hoy puedes entrar en {home} a partir de las {check_in_time}. La página de tu estancia explica cómo entrar. Buen viaje."
before_checkout:
  subject: "Tu salida de {home}"
  body: "Esperamos que estés disfrutando de {home}. La salida es el {check_out}, antes de las {check_out_time}. Gracias por alojarte con nosotros."
asked:
  subject: "Una solicitud sobre tu estancia en {{.Home}}"
  change: "Nos han pedido cambiar tu estancia en {{.Home}} a {{.Dates}}. Nada cambia hasta que nuestro equipo lo apruebe. Si no has sido tú, responde a este correo."
  cancel: "Nos han pedido cancelar tu estancia en {{.Home}}, {{.Dates}}. Nada cambia hasta que nuestro equipo lo apruebe. Si no has sido tú, responde a este correo."
approved:
  book: "Nuestro equipo ha aprobado tu reserva de {{.Home}}, {{.Dates}}."
  change: "Nuestro equipo ha aprobado el cambio. Tu estancia en {{.Home}} queda así: {{.Dates}}."
  cancel: "Nuestro equipo ha cancelado tu estancia en {{.Home}}, como pediste."
refused:
  subject: "Sobre tu solicitud para {{.Home}}"
  book: "Lo sentimos: no podemos aceptar tu reserva de {{.Home}}, {{.Dates}}. No se ha reservado nada."
  change: "Lo sentimos: no podemos cambiar tu estancia en {{.Home}} a {{.Dates}}. Tu reserva sigue como estaba."
  cancel: "Nuestro equipo no ha cancelado tu estancia en {{.Home}}. Tu reserva sigue como estaba."
