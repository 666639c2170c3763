chat:
  automated: Asistente automático
  disclosure: Asistente automático. Pida hablar con una persona cuando quiera.
  person: Está hablando con alguien del equipo.
  team: Equipo de {{.Operator}}
  you: Usted
  hello: ¿En qué podemos ayudarle?
  intro: Busque una casa, resérvela o pida ayuda con una estancia. Escriba con sus palabras.
  intro_home: Pregunte lo que quiera sobre {{.Home}}, con sus palabras.
  write: Escriba un mensaje
  send: Enviar
  working: Un momento
  reviewed: Alguien del equipo revisará la respuesta antes de enviársela.
  earlier: Mensajes anteriores
  latest: Últimos mensajes
  conversation: Conversación
  forget: Terminar este chat
  forget_confirm: ¿Terminar el chat y cerrar sesión en este dispositivo? Sus reservas no cambian.
  too_long: Un mensaje puede tener {{.Limit}} caracteres. Acórtelo, por favor.
  unreadable: El mensaje está vacío o no se puede leer.
  unsent: Su mensaje no se ha enviado. Inténtelo de nuevo.
  view: Ver la casa
  photo: Foto
  attach: Añadir una foto
  detach: Quitar la foto
  photo_large: 'La foto no se ha incluido: supera los 15 MB o los 50 megapíxeles.'
  photo_unreadable: 'El archivo no se ha incluido: no es una foto JPEG, PNG, WebP o GIF.'
  photo_unwanted: 'La foto no se ha incluido: ahora no podemos aceptar más.'
say:
  homes: ¿Qué casas tienen?
  mine: Ya tengo una reserva
  free: ¿Está libre el próximo fin de semana para 2?
  parking: ¿Hay aparcamiento?
  pets: ¿Puedo llevar un perro?
  door: ¿Cómo entro en la casa?
  wifi: ¿Cuál es la contraseña del wifi?
  checkout: ¿A qué hora es la salida?
