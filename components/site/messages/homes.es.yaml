front:
  title: Su propia casa en {{.Places}}
  title_plain: Encuentre dónde alojarse
  lead: Reserve directamente con {{.Operator}}. Díganos qué busca y vea qué hay libre, con su precio final.
  example: '{{.Place}} el próximo fin de semana para 2'
  ask: Preguntar
  ask_label: ¿Qué está buscando?
  anywhere: Cualquier lugar
  search: Buscar
  all: Ver todas las casas
  none: Ninguna casa encaja
  none_text: Pruebe otras fechas u otro lugar, o pregunte en el chat por las fechas libres más próximas.
  empty: Aún no hay casas publicadas
price:
  from: desde
  night: por noche
  in_all: en total
home:
  photo: Foto {{.Number}} de {{.Home}}
  photos: Fotos
  amenities: Qué encontrará
  know: Conviene saber
  availability: Disponibilidad
  from_time: desde las {{.Time}}
  until_time: hasta las {{.Time}}
  shortest: Estancia mínima
  ask: Preguntar por esta casa
  check: Ver el precio
  reserve: Reservar
  choose: Elegir fechas
  not_yet: Aún no se reserva ni se cobra nada.
calendar:
  arrival: Elija el día de llegada.
  departure: Ahora elija el día de salida.
  taken: no disponible
  clear: Borrar fechas
  rates: Precios por noche, sin tasas ni impuestos.
