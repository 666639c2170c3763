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
  total: Total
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
obstacle:
  taken: Alguna de esas noches está ocupada.
  in_the_past: Esas fechas ya han pasado.
  too_far_ahead: Se puede reservar con hasta {{.Limit}} meses de antelación.
  ends_before_start: La salida debe ser posterior a la entrada.
  too_short: La estancia mínima en esas fechas es de {{.Limit}} noches.
  too_long: La estancia máxima es de {{.Limit}} noches.
  too_many_guests: 'Son demasiados huéspedes: hay sitio para {{.Limit}}.'
  unlisted: Esta casa no acepta reservas.
amenity:
  air conditioning: Aire acondicionado
  balcony: Balcón
  barbecue: Barbacoa
  bicycles: Bicicletas
  cot: Cuna
  desk: Escritorio
  dishwasher: Lavavajillas
  dryer: Secadora
  fireplace: Chimenea
  garden: Jardín
  heating: Calefacción
  kitchen: Cocina
  lift: Ascensor
  parking: Aparcamiento
  pets: Se admiten mascotas
  pool: Piscina
  terrace: Terraza
  tv: Televisión
  washer: Lavadora
  wifi: Wifi
