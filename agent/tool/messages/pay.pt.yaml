pay:
  link: "Pagar com cartão"
  to_book: "Falta um passo: a estadia fica reservada quando pagar {{.Amount}}. Comece nos próximos 15 minutos, enquanto guardo as noites."
  not_yet: "Ainda não há nenhum pagamento registado, por isso a estadia não está reservada. Falta pagar {{.Amount}}. Se acabou de pagar, confirmo aqui quando chegar."
  balance: "Falta pagar {{.Amount}}. Pode pagar na página da sua estadia."
