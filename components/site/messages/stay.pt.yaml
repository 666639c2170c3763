find:
  title: Encontre a sua estadia
  text: Indique o e-mail com que reservou e enviamos-lhe um código.
  channel: Reservou no Airbnb, na Booking.com ou noutro site? Abra a ligação da mensagem que lhe enviámos lá.
  sent: Se {{.Email}} tiver uma reserva connosco, vai receber um código.
  none: Esse endereço não tem nenhuma estadia atual ou futura.
  send: Enviar-me um código
  open: Abrir a minha estadia
arrival:
  title: Bem-vindo a {{.Home}}
  text: Diga-nos qual é a sua reserva para ver como entrar e tudo o resto sobre a estadia.
  code: Código de confirmação
  code_hint: O do site onde reservou.
  proof: Apelido ou últimos quatro dígitos do telefone
  wrong: Não encontrámos nenhuma reserva nesta casa com esses dados. Verifique ambos.
  locked: O código foi bloqueado após cinco tentativas erradas. Contacte-nos e enviamos-lhe uma ligação.
over:
  title: Esta estadia terminou
  text: Obrigado por escolher {{.Operator}}. Se se esqueceu de algo ou precisa de fatura, contacte-nos.
stay:
  all: As suas estadias
  now: A sua estadia atual
  today: Chega hoje
  soon:
    one: Daqui a {{.Count}} dia
    other: Daqui a {{.Count}} dias
  over: Terminada
  cancelled: Cancelada
  door: Como entrar
  door_code: O seu código da porta
  access:
    later: Aqui verá como entrar e o Wi-Fi a partir de {{.Time}}, hora local.
    unpaid: Verá como entrar quando a estadia estiver paga ou a tivermos autorizado. Contacte-nos antes de chegar.
    unwritten: Não temos escrito como entrar nesta casa. Ligue-nos ou pergunte no chat.
  address: Morada
  map: Mapa
  guide: Guia da casa
  report: Comunicar um problema
  booking: A sua reserva
  code: Código da reserva
  channel: Para alterar ou cancelar esta reserva, vá a {{.Channel}}.
  change: Alterar datas
  cancel: Cancelar reserva
  say_change: Quero alterar as datas da minha reserva {{.Code}}
  say_cancel: Quero cancelar a minha reserva {{.Code}}
  forget: Terminar sessão neste dispositivo
guide:
  print: Imprimir
  contents: Índice
  empty: Esta casa ainda não tem guia
  foreign: 'Parte deste texto está noutro idioma: {{.Language}}.'
