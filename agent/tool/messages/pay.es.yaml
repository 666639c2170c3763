pay:
  link: "Pagar con tarjeta"
  to_book: "Queda un paso: la estancia se reserva cuando pague {{.Amount}}. Empiece en los próximos 15 minutos, mientras le guardo las noches."
  not_yet: "Aún no consta ningún pago, así que la estancia no está reservada. Hay que pagar {{.Amount}}. Si acaba de pagar, se lo confirmaré aquí cuando llegue."
  balance: "Quedan {{.Amount}} por pagar. Puede pagarlos en la página de su estancia."
