offer:
  ask:
    book: "¿Se lo reservo?"
    change: "¿Hago este cambio?"
    cancel: "¿Cancelo esta estancia?"
  again:
    book: "¿Reservo {{.Home}} para {{.Dates}}?"
    change: "¿Hago el cambio de su estancia en {{.Home}} ({{.Dates}})?"
    cancel: "¿Cancelo su estancia en {{.Home}} ({{.Dates}})?"
  price_changed: "El precio ha cambiado desde que se lo mostré."
  renewed: "Esa oferta ha caducado o su precio ha cambiado, así que aún no he hecho nada. Así queda ahora."
  not_possible: "Lo siento, no puedo ofrecerle {{.Home}}. {{.Why}}"
  closed: "Esa oferta ya no está abierta, así que no ha cambiado nada."
  awaiting_staff:
    book: "Una persona debe revisar esta reserva antes de confirmarla. Ya la he trasladado, y recibirá respuesta aquí y por correo."
    change: "He pasado este cambio al equipo para que lo apruebe. Hasta entonces, su reserva sigue igual."
    cancel: "He pasado esta cancelación al equipo para que la apruebe. Hasta entonces, su reserva sigue igual."
book:
  held: "Le guardo esas noches durante {{.Minutes}} minutos."
  capped: "Se han iniciado demasiadas reservas desde su conexión y ahora no puedo guardar otra. ¿Pido ayuda al equipo?"
  ask_contact: "Para terminar la reserva, ¿cuáles son su nombre completo y su correo electrónico?"
  ask_email: "¿A qué correo electrónico envío la reserva?"
  ask_name: "¿A qué nombre pongo la reserva?"
  bad_contact: "No he podido usar ese nombre o esa dirección."
  code_sent: "He enviado un código de seis cifras a {{.Email}}. Escríbalo aquí para completar la reserva."
  ask_code: "Para completar la reserva, escriba el código de seis cifras que envié a {{.Email}}."
code:
  wrong_code: "Ese no es el código correcto. Revise el correo e inténtelo de nuevo."
  code_locked: "Ese código está bloqueado por demasiados intentos fallidos. Pídame uno nuevo."
  code_expired: "Ese código ha caducado. Pídame uno nuevo."
  too_many: "Hoy se han pedido demasiados códigos para esa dirección. ¿Pido ayuda al equipo?"
  unexpected: "No estoy esperando ningún código. Si tiene una reserva, dígame primero su correo electrónico."
done:
  book: "Reserva hecha. Recibirá la confirmación por correo."
  change: "Su reserva se ha modificado."
  cancel: "Su reserva se ha cancelado."
declined:
  book: "Sin problema, no se ha reservado nada. Puedo mostrarle otros alojamientos o probar otras fechas."
  change: "De acuerdo, su reserva sigue igual."
  cancel: "De acuerdo, su reserva sigue igual."
