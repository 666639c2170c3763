ask:
  which_stay: "A que estadia se refere?\n{{.Stays}}"
identity:
  ask: "Primeiro preciso de encontrar a sua reserva. Com que e-mail foi feita? Também pode abrir a ligação da mensagem da reserva, ou indicar o nome completo e o telefone da reserva."
  other_stay: "Não vejo essa reserva entre as suas. Se foi feita com outro e-mail, diga-me qual."
  to_change: "Antes de alterar uma reserva tenho de confirmar a sua identidade. Diga-me o e-mail e envio um código, ou indique o nome completo e o telefone da reserva."
  ask_name: "E qual é o nome completo na reserva?"
  no_match: "Esse nome e número não correspondem a nenhuma reserva. Verifique-os, ou diga-me o e-mail da reserva."
  locked: "Hoje houve demasiadas tentativas erradas com nome e número. Ainda pode usar o e-mail da reserva ou pedir para falar com alguém."
  by_phone: "Obrigado, corresponde. Já pode pedir uma alteração ou um cancelamento, que a equipa terá de aprovar. Para ver os detalhes da reserva, use o e-mail ou a ligação."
  bad_address: "Isso não parece um endereço de e-mail. Pode escrevê-lo de novo?"
  code_sent: "Se esse endereço tiver uma reserva connosco, enviei-lhe um código de seis dígitos. Escreva-o aqui."
  verified: "Obrigado, o código está certo."
stay:
  on_channel: "Esta estadia foi reservada em {{.Channel}}, por isso as alterações, os cancelamentos e as condições tratam-se lá. Encontra-a nas suas reservas em {{.Channel}}."
  unchanged: "Não posso fazer isso. {{.Why}} A sua reserva não mudou."
change:
  now: "A sua estadia em {{.Home}} é {{.Trip}}."
  ask_dates: "Que datas prefere em vez dessas?"
  ask_extra: "Quantas noites quer acrescentar?"
  ask_party: "Quantas pessoas serão no total?"
  ask_again: "Há outra alteração que lhe sirva?"
  move_or_add: "Já tem uma reserva connosco. Mudo-a para essas datas ou acrescento outra estadia?"
balance:
  not_on_record: "Os nossos registos mostram {{.Amount}} por pagar, e só a equipa pode registar um pagamento. Peço-lhes que verifiquem?"
  on_arrival: "Falta pagar {{.Amount}}. A equipa recebe o pagamento diretamente, até à sua chegada."
  refund: "Tem direito a um reembolso de {{.Amount}}, que a equipa devolve."
  on_channel: "O pagamento desta estadia é tratado por {{.Channel}}."
  settled: "Não há nada a pagar."
address:
  city: "{{.Home}} fica em {{.City}}. A morada exata é dada depois da reserva."
  missing: "Não tenho a morada registada. Peço à equipa que a envie?"
  map: "Abrir o mapa"
access:
  later: "Verá aqui como entrar em {{.Home}} a partir de {{.When}}."
  unpaid: "Verá aqui como entrar em {{.Home}} quando a estadia estiver paga ou a equipa a tiver autorizado."
  ended: "A sua estadia em {{.Home}} terminou, por isso já não posso mostrar como entrar."
