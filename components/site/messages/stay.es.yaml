find:
  title: Encuentre su estancia
  text: Indique el correo con el que reservó y le enviaremos un código.
  channel: ¿Reservó en Airbnb, Booking.com u otra web? Abra el enlace del mensaje que le enviamos allí.
  sent: Si {{.Email}} tiene una reserva con nosotros, le llegará un código.
  none: Esa dirección no tiene ninguna estancia actual ni próxima.
  send: Enviarme un código
  open: Abrir mi estancia
arrival:
  title: Le damos la bienvenida a {{.Home}}
  text: Díganos cuál es su reserva para ver cómo entrar y todo lo demás sobre su estancia.
  code: Código de confirmación
  code_hint: El de la web donde reservó.
  proof: Apellido o últimas cuatro cifras de su teléfono
  wrong: No encontramos ninguna reserva en esta casa con esos datos. Revise ambos.
  locked: El código se ha bloqueado tras cinco intentos fallidos. Contáctenos y le enviaremos un enlace.
over:
  title: Esta estancia ha terminado
  text: Gracias por elegir {{.Operator}}. Si olvidó algo o necesita una factura, escríbanos.
stay:
  all: Sus estancias
  now: Su estancia actual
  today: Llega hoy
  soon:
    one: Dentro de {{.Count}} día
    other: Dentro de {{.Count}} días
  over: Terminada
  cancelled: Cancelada
  door: Cómo entrar
  door_code: Su código de la puerta
  access:
    later: 'Aquí verá cómo entrar y el wifi a partir de: {{.Time}}, hora local.'
    unpaid: Verá cómo entrar cuando la estancia esté pagada o la hayamos autorizado. Contáctenos antes de llegar.
    unwritten: No hemos anotado cómo entrar en esta casa. Llámenos o pregunte en el chat.
  address: Dirección
  map: Mapa
  guide: Guía de la casa
  report: Avisar de un problema
  booking: Su reserva
  code: Código de reserva
  channel: Para cambiar o cancelar esta reserva, vaya a {{.Channel}}.
  change: Cambiar fechas
  cancel: Cancelar reserva
  say_change: Quiero cambiar las fechas de mi reserva {{.Code}}
  say_cancel: Quiero cancelar mi reserva {{.Code}}
  forget: Cerrar sesión en este dispositivo
guide:
  print: Imprimir
  contents: Índice
  empty: Esta casa aún no tiene guía
  foreign: 'Parte de este texto está en otro idioma: {{.Language}}.'
