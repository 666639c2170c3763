pay:
  link: "Paga con carta"
  to_book: "Manca un passaggio: il soggiorno è prenotato quando avrà pagato {{.Amount}}. Inizi entro 15 minuti, mentre tengo le notti."
  not_yet: "Non risulta ancora alcun pagamento, quindi il soggiorno non è prenotato. Restano da pagare {{.Amount}}. Se ha appena pagato, lo confermerò qui appena arriva."
  balance: "Restano da pagare {{.Amount}}. Può farlo dalla pagina del suo soggiorno."
