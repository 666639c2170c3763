nights:
  one: "{{.Count}} noche"
  other: "{{.Count}} noches"
guests:
  one: "{{.Count}} huésped"
  other: "{{.Count}} huéspedes"
home:
  studio: "estudio"
  bedrooms:
    one: "{{.Count}} dormitorio"
    other: "{{.Count}} dormitorios"
  sleeps: "para {{.Count}}"
  from: "desde {{.Price}} por noche"
  times: "Entrada desde las {{.In}}, salida hasta las {{.Out}}"
option:
  total: "{{.Price}} en total"
  shared: "En común: {{.Amenities}}"
  choose: "Elegir"
line:
  nights: "{{.Nights}} × {{.Unit}}"
  extra_guests: "Huéspedes adicionales, {{.Count}} × {{.Unit}}"
  cleaning: "Limpieza"
  tax: "Impuestos"
  tourist_tax: "Tasa turística, {{.Count}} × {{.Unit}}"
  change_fee: "Cargo por cambio tardío"
  total: "Total"
offer:
  title:
    book: "{{.Home}}, {{.City}}"
    change: "Cambio de la reserva {{.Code}} en {{.Home}}"
    cancel: "Cancelación de la reserva {{.Code}} en {{.Home}}"
  fee: "Cargo por cancelación"
  instead_of: "En lugar de"
  difference: "Diferencia"
  none: "ninguna"
  more: "{{.Price}} más"
  less: "{{.Price}} menos"
  "yes":
    book: "Confirmar"
    change: "Confirmar el cambio"
    cancel: "Cancelar la estancia"
    visit: "Confirmar"
  "no": "No, gracias"
  checkout: "O reserve en esta página"
policy:
  free: "Cancelación gratuita hasta la entrada."
  until: "Cancelación gratuita hasta el {{.Day}}. Después se cobra el {{.Percent}} % del total."
  late: "Cancelar cuesta el {{.Percent}} % del total."
stay:
  title: "{{.Home}}, {{.City}} · reserva {{.Code}}"
  cancelled: "{{.Home}}, {{.City}} · reserva {{.Code}}, cancelada"
  booked_on: "Reservado en"
  paid: "Pagado"
  due: "Pendiente"
  refund: "Reembolso pendiente"
door:
  code: "Su código de la puerta"
  hidden: "El código de la puerta solo se muestra durante la estancia."
