checkout:
  title: Confirme a sua reserva
  who: Quem vem?
  accept: Aceitar e receber um código
  book: Reservar por {{.Total}}
  next: Guardamos as noites durante 15 minutos e enviamos-lhe um código de seis dígitos. A reserva fica feita quando o escrever.
  sent: Enviámos um código para {{.Email}}.
  held:
    one: As noites ficam guardadas mais {{.Count}} minuto.
    other: As noites ficam guardadas mais {{.Count}} minutos.
  renewed: 'A oferta expirou ou as condições mudaram. Ainda não há reserva: veja o preço de hoje e confirme de novo.'
  expired: Esta oferta expirou
  replaced: Esta oferta foi substituída
  closed: Esta oferta já não é válida
  today: As noites continuam livres. O preço de hoje é {{.Total}}.
  renew: Continuar com o preço de hoje
  other: Escolher outras datas
  waiting: Estamos a verificar o seu pedido
  waiting_text: Esta estadia ainda não está reservada. Alguém da equipa tem de a aprovar e enviaremos a resposta por e-mail.
  used: Esta oferta já foi reservada
  booked: Reserva confirmada. Esperamos por si.
  request: Enviar o meu pedido por {{.Total}}
  on_request: Esta casa reserva-se a pedido. Enviamos-lhe um código de seis dígitos e, depois de o escrever, alguém da equipa aprova a estadia.
