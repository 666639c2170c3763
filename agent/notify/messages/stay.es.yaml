mail:
  hello: "Hola:"
  hello_name: "Hola, {{.Name}}:"
  link: "La página de su estancia, con cómo entrar, la guía y el chat:"
  stop: "Para dejar de recibir estos recordatorios:"
confirmation:
  subject: "Su estancia en {home} está confirmada"
  body: "Gracias por reservar con {operator}. Le esperamos en {home} el {check_in}."
changed:
  subject: "Su estancia en {home} ha cambiado"
  body: "Su reserva se ha modificado. Así queda ahora."
cancelled:
  subject: "Su estancia en {home} está cancelada"
  body: "Su reserva se ha cancelado. Esperamos recibirle en otra ocasión."
before_arrival:
  subject: "Hasta pronto en {city}"
  body: "Su estancia en {home} empieza el {check_in}. La entrada es a partir de las {check_in_time}. Si tiene alguna duda antes de salir, pregunte en el chat."
arrival_day:
  subject: "Hoy: su estancia en {home}"
  body: "Le damos la bienvenida a {city}. Hoy puede entrar en {home} a partir de las {check_in_time}. La página de su estancia explica cómo entrar. Buen viaje."
before_checkout:
  subject: "Su salida de {home}"
  body: "Esperamos que esté disfrutando de {home}. La salida es el {check_out}, antes de las {check_out_time}. Gracias por alojarse con nosotros."
asked:
  subject: "Una solicitud sobre su estancia en {{.Home}}"
  change: "Nos han pedido cambiar su estancia en {{.Home}} a {{.Dates}}. Nada cambia hasta que nuestro equipo lo apruebe. Si no ha sido usted, responda a este correo."
  cancel: "Nos han pedido cancelar su estancia en {{.Home}}, {{.Dates}}. Nada cambia hasta que nuestro equipo lo apruebe. Si no ha sido usted, responda a este correo."
approved:
  book: "Nuestro equipo ha aprobado su reserva de {{.Home}}, {{.Dates}}."
  change: "Nuestro equipo ha aprobado el cambio. Su estancia en {{.Home}} queda así: {{.Dates}}."
  cancel: "Nuestro equipo ha cancelado su estancia en {{.Home}}, como nos pidió."
refused:
  subject: "Sobre su solicitud para {{.Home}}"
  book: "Lo sentimos: no podemos aceptar su reserva de {{.Home}}, {{.Dates}}. No se ha reservado nada."
  change: "Lo sentimos: no podemos cambiar su estancia en {{.Home}} a {{.Dates}}. Su reserva sigue como estaba."
  cancel: "Nuestro equipo no ha cancelado su estancia en {{.Home}}. Su reserva sigue como estaba."
