ask:
  dates: "¿Qué fechas le interesan?"
  dates_in: "¿Qué días de {{.Month}} quiere llegar y salir?"
  dates_at: "¿Qué fechas le interesan en {{.Home}}?"
  other_dates: "¿Qué otras fechas le vendrían bien?"
  check_in: "¿Qué día quiere llegar?"
  check_out: "Llegada el {{.Day}}. ¿Cuántas noches se quedará?"
  party: "¿Cuántas personas son, incluidos los niños?"
  smaller_party: "Nuestro alojamiento más grande allí es para {{.Limit}}, así que {{.Guests}} personas necesitarían más de uno. Dígame cuántas compartirán el primero, o pida al equipo que lo organice."
  place: "Tenemos alojamientos en {{.Places}}. ¿Dónde le gustaría alojarse?"
  place_among: "Tenemos alojamientos en {{.Count}} lugares, entre ellos {{.Places}}. ¿Dónde le gustaría alojarse?"
  only_city: "Todos nuestros alojamientos están en {{.Place}}. ¿Busco allí?"
  option: "¿Cuál prefiere?"
  this_one: "¿Le interesa este?"
  which_date: "¿Se refiere al {{.Choices}}?"
  nearest: "Las fechas libres más cercanas son {{.Choices}}. ¿Le sirve alguna?"
  nearest_one: "Las fechas libres más cercanas son {{.Dates}}. ¿Las miro?"
  which_home: "¿A qué alojamiento se refiere?"
  which_home_of: "¿A qué alojamiento se refiere: {{.Choices}}?"
  exact_days: "¿Qué día llegaría y qué día se iría?"
dates:
  impossible: "La fecha «{{.Date}}» no existe."
place:
  unknown: "No tenemos alojamientos allí."
  unknown_named: "No tenemos alojamientos en {{.Place}}."
search:
  found:
    one: "Hay un alojamiento libre."
    other: "Hay {{.Count}} alojamientos libres."
  found_in:
    one: "Hay un alojamiento libre en {{.Place}}."
    other: "Hay {{.Count}} alojamientos libres en {{.Place}}."
  none: "No tengo nada para {{.Trip}}."
  no_homes: "Aún no hay alojamientos que reservar."
  no_amenity: "Ninguno de los alojamientos libres indica «{{.Amenity}}», así que le muestro lo que hay."
  no_bedrooms: "Ninguno de los alojamientos libres tiene {{.Count}} dormitorios; esto es lo que hay."
  over_budget: "No hay nada dentro de su presupuesto en esas fechas. Esto es lo que más se acerca."
  own_stay: "Ya tiene {{.Home}} para {{.Dates}} (reserva {{.Code}})."
  no_more: "Eso es todo para esas fechas."
  cheapest_first: "El precio más bajo aparece primero. Otras fechas u otra ciudad pueden costar menos."
  started_over: "Empecemos de nuevo."
  no_such_option: "No hay opción {{.Ordinal}} en esa lista, que tiene {{.Count}}."
  no_such_search: "No encuentro esa lista en nuestra conversación. Dígame las fechas y lo miro."
  no_such_home: "No tenemos ningún alojamiento con ese nombre."
  earlier: "Aquí está esa lista, tal como estaba. Comprobaré el calendario y el precio cuando elija."
browse:
  no_amenity: "Ninguno de nuestros alojamientos allí indica «{{.Amenity}}»."
  with_amenity: "Estos alojamientos indican «{{.Amenity}}»:"
  no_more: "Puede ver todos nuestros alojamientos en la web."
listing:
  has: "El anuncio de {{.Home}} incluye: {{.Amenity}}."
  these_have: "Encontrará «{{.Amenity}}» en {{.Homes}}."
  none_have: "Ninguno de estos indica «{{.Amenity}}». ¿Busco otros que sí?"
  that: "eso"
policy:
  days: "{{.Home}}: cancelación gratuita hasta {{.Days}} días antes de la llegada. Después se cobra el {{.Percent}} % del total."
price:
  totals: "Cada precio es el total para todo el grupo y toda la estancia, con la limpieza y los impuestos que haya."
  from: "{{.Home}} cuesta desde {{.Amount}} la noche. Con sus fechas le doy el total exacto, con gastos e impuestos."
minimum:
  at: "La estancia mínima en {{.Home}} es de {{.Nights}}. Puede variar según la temporada."
  least: "Hay estancias desde {{.Nights}}. Algunas casas y temporadas piden más, y solo le muestro lo que encaja con sus fechas."
common:
  times: "La entrada es a partir de las {{.In}} y la salida hasta las {{.Out}}."
