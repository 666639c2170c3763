nights:
  one: "{{.Count}} noite"
  other: "{{.Count}} noites"
guests:
  one: "{{.Count}} hóspede"
  other: "{{.Count}} hóspedes"
home:
  studio: "estúdio"
  bedrooms:
    one: "{{.Count}} quarto"
    other: "{{.Count}} quartos"
  sleeps: "para {{.Count}}"
  from: "desde {{.Price}} por noite"
  times: "Check-in a partir das {{.In}}, check-out até às {{.Out}}"
option:
  total: "{{.Price}} no total"
  shared: "Em comum: {{.Amenities}}"
  choose: "Escolher"
line:
  nights: "{{.Nights}} × {{.Unit}}"
  extra_guests: "Hóspedes adicionais, {{.Count}} × {{.Unit}}"
  cleaning: "Limpeza"
  tax: "Impostos"
  tourist_tax: "Taxa turística, {{.Count}} × {{.Unit}}"
  change_fee: "Taxa de alteração tardia"
  total: "Total"
offer:
  title:
    book: "{{.Home}}, {{.City}}"
    change: "Alteração da reserva {{.Code}} em {{.Home}}"
    cancel: "Cancelamento da reserva {{.Code}} em {{.Home}}"
  fee: "Taxa de cancelamento"
  instead_of: "Em vez de"
  difference: "Diferença"
  none: "nenhuma"
  more: "mais {{.Price}}"
  less: "menos {{.Price}}"
  "yes":
    book: "Confirmar"
    change: "Confirmar a alteração"
    cancel: "Cancelar a estadia"
    visit: "Confirmar"
  "no": "Não, obrigado"
  checkout: "Ou reserve nesta página"
policy:
  free: "Cancelamento gratuito até ao check-in."
  until: "Cancelamento gratuito até {{.Day}}. Depois, a taxa é de {{.Percent}}% do total."
  late: "Cancelar custa {{.Percent}}% do total."
stay:
  title: "{{.Home}}, {{.City}} · reserva {{.Code}}"
  cancelled: "{{.Home}}, {{.City}} · reserva {{.Code}}, cancelada"
  booked_on: "Reservado em"
  paid: "Pago"
  due: "A pagar"
  refund: "Reembolso devido"
door:
  code: "O seu código da porta"
  hidden: "O código da porta só é mostrado durante a estadia."
