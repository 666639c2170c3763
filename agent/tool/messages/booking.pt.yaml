offer:
  ask:
    book: "Quer que o reserve?"
    change: "Faço esta alteração?"
    cancel: "Cancelo esta estadia?"
  again:
    book: "Reservo {{.Home}} para {{.Dates}}?"
    change: "Faço a alteração da sua estadia em {{.Home}} ({{.Dates}})?"
    cancel: "Cancelo a sua estadia em {{.Home}} ({{.Dates}})?"
  price_changed: "O preço mudou desde que o mostrei."
  renewed: "Essa oferta expirou ou o preço mudou, por isso ainda não fiz nada. Eis como fica agora."
  not_possible: "Lamento, não posso oferecer {{.Home}}. {{.Why}}"
  closed: "Essa oferta já não está aberta, por isso nada mudou."
  awaiting_staff:
    book: "Uma pessoa tem de verificar esta reserva antes de ser confirmada. Já a encaminhei, e terá resposta aqui e por e-mail."
    change: "Enviei esta alteração à equipa para aprovação. Até lá, a sua reserva fica como está."
    cancel: "Enviei este cancelamento à equipa para aprovação. Até lá, a sua reserva fica como está."
book:
  held: "Guardo-lhe essas noites durante {{.Minutes}} minutos."
  capped: "Foram iniciadas demasiadas reservas a partir da sua ligação e agora não posso guardar outra. Peço ajuda à equipa?"
  ask_contact: "Para concluir a reserva, qual é o seu nome completo e o seu e-mail?"
  ask_email: "Para que e-mail envio a reserva?"
  ask_name: "Em que nome fica a reserva?"
  bad_contact: "Não consegui usar esse nome ou endereço."
  code_sent: "Enviei um código de seis dígitos para {{.Email}}. Escreva-o aqui para concluir a reserva."
  ask_code: "Para concluir a reserva, escreva o código de seis dígitos que enviei para {{.Email}}."
code:
  wrong_code: "Esse não é o código certo. Verifique o e-mail e tente de novo."
  code_locked: "Esse código foi bloqueado por demasiadas tentativas erradas. Peça-me um novo."
  code_expired: "Esse código expirou. Peça-me um novo."
  too_many: "Hoje foram pedidos demasiados códigos para esse endereço. Peço ajuda à equipa?"
  unexpected: "Não estou à espera de nenhum código. Se tem uma reserva, diga-me primeiro o e-mail."
done:
  book: "Reserva feita. A confirmação segue por e-mail."
  change: "A sua reserva foi alterada."
  cancel: "A sua reserva foi cancelada."
declined:
  book: "Sem problema, nada foi reservado. Posso mostrar outros alojamentos ou tentar outras datas."
  change: "Muito bem, a sua reserva fica como está."
  cancel: "Muito bem, a sua reserva fica como está."
