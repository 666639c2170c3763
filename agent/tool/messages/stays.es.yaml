ask:
  which_stay: "¿A qué estancia se refiere?\n{{.Stays}}"
identity:
  ask: "Primero necesito encontrar su reserva. ¿Con qué correo electrónico se hizo? También puede abrir el enlace del mensaje de su reserva, o darme el nombre completo y el teléfono de la reserva."
  other_stay: "No veo esa reserva entre las suyas. Si se hizo con otro correo, dígame cuál."
  to_change: "Antes de modificar una reserva debo comprobar que es usted. Dígame su correo y le enviaré un código, o deme el nombre completo y el teléfono de la reserva."
  ask_name: "¿Y cuál es el nombre completo de la reserva?"
  no_match: "Ese nombre y ese número no coinciden con ninguna reserva. Revíselos, o dígame el correo de la reserva."
  locked: "Hoy ha habido demasiados intentos fallidos con nombre y número. Aún puede usar el correo de la reserva o pedir hablar con una persona."
  by_phone: "Gracias, coincide. Ya puede pedir un cambio o una cancelación, que el equipo deberá aprobar. Para ver los detalles de la reserva, use su correo o su enlace."
  bad_address: "Eso no parece una dirección de correo. ¿Puede escribirla de nuevo?"
  code_sent: "Si esa dirección tiene una reserva con nosotros, le he enviado un código de seis cifras. Escríbalo aquí."
  verified: "Gracias, el código es correcto."
stay:
  on_channel: "Esta estancia se reservó en {{.Channel}}, así que los cambios, las cancelaciones y sus condiciones se gestionan allí. La encontrará en sus reservas de {{.Channel}}."
  unchanged: "No puedo hacerlo. {{.Why}} Su reserva sigue igual."
change:
  now: "Su estancia en {{.Home}} es {{.Trip}}."
  ask_dates: "¿Qué fechas prefiere en su lugar?"
  ask_extra: "¿Cuántas noches quiere añadir?"
  ask_party: "¿Cuántas personas serán en total?"
  ask_again: "¿Le serviría algún otro cambio?"
  move_or_add: "Ya tiene una reserva con nosotros. ¿La cambio a esas fechas o añado otra estancia?"
balance:
  not_on_record: "Según nuestros registros quedan {{.Amount}} por pagar, y solo el equipo puede registrar un pago. ¿Les pido que lo revisen?"
  on_arrival: "Quedan {{.Amount}} por pagar. El equipo cobra directamente, como muy tarde a su llegada."
  refund: "Le corresponde un reembolso de {{.Amount}}, que abonará el equipo."
  on_channel: "El pago de esta estancia lo gestiona {{.Channel}}."
  settled: "No hay nada pendiente de pago."
address:
  city: "{{.Home}} está en {{.City}}. La dirección exacta se facilita tras reservar."
  missing: "No tengo la dirección registrada. ¿Pido al equipo que se la envíe?"
  map: "Abrir el mapa"
access:
  later: "Verá aquí cómo entrar en {{.Home}} a partir del {{.When}}."
  unpaid: "Verá aquí cómo entrar en {{.Home}} cuando la estancia esté pagada o el equipo la haya autorizado."
  ended: "Su estancia en {{.Home}} ha terminado, así que ya no puedo mostrar cómo entrar."
