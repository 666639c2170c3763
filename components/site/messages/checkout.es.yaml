checkout:
  title: Confirme su reserva
  who: ¿Quién viene?
  accept: Aceptar y recibir un código
  book: Reservar por {{.Total}}
  next: Le guardamos las noches 15 minutos y le enviamos un código de seis cifras. La reserva se hace al escribirlo.
  sent: Hemos enviado un código a {{.Email}}.
  held:
    one: Le guardamos las noches {{.Count}} minuto más.
    other: Le guardamos las noches {{.Count}} minutos más.
  renewed: 'La oferta caducó o cambiaron sus condiciones. Aún no hay reserva: revise el precio de hoy y confirme de nuevo.'
  expired: Esta oferta ha caducado
  replaced: Esta oferta ha sido sustituida
  closed: Esta oferta ya no es válida
  today: Las noches siguen libres. El precio de hoy es {{.Total}}.
  renew: Seguir con el precio de hoy
  other: Elegir otras fechas
  waiting: Estamos revisando su solicitud
  waiting_text: Esta estancia aún no está reservada. Alguien del equipo debe aprobarla y le enviaremos la respuesta por correo.
  used: Esta oferta ya se ha reservado
  booked: Reserva confirmada. Le esperamos.
  request: Enviar mi solicitud por {{.Total}}
  on_request: Esta casa se reserva bajo petición. Le enviamos un código de seis cifras y, cuando lo escriba, alguien del equipo aprobará la estancia.
