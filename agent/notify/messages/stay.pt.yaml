mail:
  hello: "Olá,"
  hello_name: "Olá, {{.Name}},"
  link: "A página da sua estadia, com as instruções de entrada, o guia e o chat:"
  stop: "Para deixar de receber estes lembretes:"
confirmation:
  subject: "A sua estadia em {home} está confirmada"
  body: "Agradecemos a sua reserva com {operator}. Esperamos por si em {home}: {check_in}."
changed:
  subject: "A sua estadia em {home} foi alterada"
  body: "A sua reserva foi alterada. Ficou assim."
cancelled:
  subject: "A sua estadia em {home} foi cancelada"
  body: "A sua reserva foi cancelada. Esperamos contar consigo noutra ocasião."
before_arrival:
  subject: "Até breve em {city}"
  body: "A sua estadia em {home} está a chegar: {check_in}. O check-in é a partir das {check_in_time}. Se tiver alguma dúvida antes de partir, pergunte no chat."
arrival_day:
  subject: "Hoje: a sua estadia em {home}"
  body: "Damos-lhe as boas-vindas a {city}. Hoje pode entrar em {home} a partir das {check_in_time}. A página da sua estadia explica como entrar. Boa viagem."
before_checkout:
  subject: "A sua saída de {home}"
  body: "Esperamos que esteja a gostar de {home}. O check-out é até às {check_out_time} de {check_out}. Agradecemos a sua estadia."
asked:
  subject: "Um pedido sobre a sua estadia em {{.Home}}"
  change: "Pediram-nos para alterar a sua estadia em {{.Home}} para {{.Dates}}. Nada muda até a nossa equipa aprovar. Se o pedido não foi seu, responda a este email."
  cancel: "Pediram-nos para cancelar a sua estadia em {{.Home}}, {{.Dates}}. Nada muda até a nossa equipa aprovar. Se o pedido não foi seu, responda a este email."
approved:
  book: "A nossa equipa aprovou a sua reserva de {{.Home}}, {{.Dates}}."
  change: "A nossa equipa aprovou a alteração. A sua estadia em {{.Home}} passa a ser {{.Dates}}."
  cancel: "A nossa equipa cancelou a sua estadia em {{.Home}}, como pediu."
refused:
  subject: "Sobre o seu pedido para {{.Home}}"
  book: "Lamentamos, mas não podemos aceitar a sua reserva de {{.Home}}, {{.Dates}}. Nada foi reservado."
  change: "Lamentamos, mas não podemos alterar a sua estadia em {{.Home}} para {{.Dates}}. A sua reserva mantém-se."
  cancel: "A nossa equipa não cancelou a sua estadia em {{.Home}}. A sua reserva mantém-se."
