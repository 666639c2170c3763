# Spanish. The format is described in en.yaml.
endings: [ando, iendo, ado, ada, ar, er, ir, e]
common: >-
  a al algo algún alguna alguno alojamiento allí antes apartamento aquí bien buenas buenos casa como con cual cuál de debe debemos del
  desde después dice disponible e el él ella en entre es esa ese eso esta está están estamos este esto favor funciona gracias ha hace
  hacer hacemos han hasta hay hola hotel incluido la las le les lo los más me mi mis muy necesito ni no nos nuestra nuestro o ofrece
  para pero piso podemos podría por posible primero puede pueden puedo que qué quiero saber se segundo ser si sí sin sobre son su sus también
  tenemos tener tengo tiene tienen todo todos tu un una uno unos usar usted y ya yo servicio dispone cada
fillers: código postal, por favor, buenas tardes
subjects:
  arrival: llegada, llegar, llegamos, llegue*, hora de entrada, registro de entrada, hacer la entrada
  departure: salida, salir, salimos, irnos, marcharnos, desalojar, último día, dejar el piso, dejar la casa, dejar el apartamento, dejar la habitación, dejar el alojamiento, nos vamos, abandonar, desocupar, dejar libre, entregar el depa, entregar el departamento, entregar el piso, entregar el apartamento, entregar la casa
  entry: entrar, entramos, entro, entrada, puerta, portal, acceso, acceder, teclado, cerradura, caja de llaves, cajetín, portero automático, verja, timbre, abrir la puerta, entra
  keys: llave, caja de llaves, cajetín
  spare_key: llave maestra, llave de repuesto, otra llave, copia de la llave
  wifi: red, conexión, conectar*, enrutador, internet, clave de la red, wify, güifi
  parking: aparc*, estacionar, estacionamiento, garaje, cochera, parquear, parqueadero, dejar el coche, coche, carro, auto, vehículo, moto
  charger: coche eléctrico, punto de recarga, cargador
  rubbish: basura, recicl*, contenedor, residuo, desecho, cubo, botar, vidrio, cartón, envases, se tira, dónde tirar, dónde tiro, tacho, vasura, zafacón, caneca, bote de basura
  heating: calefacción, calefactor, radiador, termostato, estufa, calentar, frío, temperatura
  cooling: aire acondicionado, ventilador, climatiza*, el aire, calor
  hot_water: agua caliente, caldera, calentador, termo
  tap_water: agua del grifo, potable, beber el agua
  fireplace: chimenea, leña
  laundry: lavadora, lavandería, colada, ropa, detergente, secadora, tendedero, lavar
  dry_cleaning: tintorería, limpieza en seco
  iron: planch*
  kitchen: cocina, cocinar, sartén, olla, cubiertos, microondas
  cooker: horno, vitrocerámica, placa, fogón, inducción, microondas, vitro
  fridge: nevera, frigorífico, refrigerador, congelador, heladera
  dishwasher: lavavajillas, lavaplatos, platos
  coffee: café, cafetera, hervidor, cápsula
  breakfast: desayun*
  eating_out: restaurante, cenar, cena, comer, almorzar, comida, tapas
  bar: bar, bares, copas, tomar algo
  shops: tienda, supermercado, súper, panadería, mercado, compra, comprar, leche, pan
  cash_machine: cajero, sacar dinero
  barbecue: barbacoa, parrilla, asador, carbón, asar, parrillada, asado, barbacoas, parrill*, carne asada
  pool: piscina, alberca, pileta, nadar
  hot_tub: hidromasaje
  spa: masaje, balneario
  gym: gimnasio, ejercicio
  outdoors: jardín, terraza, balcón, patio, azotea
  beach: playa, mar, sombrilla
  television: televisión, televisor, tele, canales
  music: altavoz, altavoces, equipo de música
  linen: toalla, sábana, ropa de cama, manta, edredón, almohada
  beds: cama, colchón, litera
  extra_bed: cama supletoria, cama extra, cama adicional, cuna
  baby: cuna, trona, bebé, cochecito
  children: niño, niña, hijo, hija, menores, bebé
  age: edad
  bathroom: baño, ducha, bañera, inodoro, váter
  toiletries: champú, jabón, gel, papel higiénico
  hair_dryer: secador, secador de pelo
  pets: mascota, perro, perra, perrito, gato, animal
  smoking: fum*, cigarr*, tabaco, cenicero
  smoke_alarm: detector de humo, extintor
  noise: ruido, silencio, fiesta, vecino
  visitors: visitas, invitar, invitados
  rules: normas, reglas
  cleaning: limpi*, aspiradora, escoba, fregona
  room_service: servicio de habitaciones
  luggage: equipaje, maleta, consigna
  safe: caja fuerte, objetos de valor
  lift: ascensor, elevador, qué planta, qué piso
  accessibility: accesib*, silla de ruedas, movilidad reducida, discapac*
  reception: recepción
  concierge: conserje*
  languages: idioma, hablan, habla
  payment: tarjeta, efectivo, forma de pago, formas de pago, pagar con
  deposit: fianza, depósito
  tax: tasa turística, impuesto
  cancellation: cancel*, reembols*
  transfer: traslado, aeropuerto, recogernos, recogerme
  taxi: taxi
  public_transport: autobús, tranvía, tren, estación, transporte público, parada
  bicycles: bici, bicicleta
  directions: dirección, cómo llegar, cómo se llega, ubicación
  sights: visitar, museo, excursión, qué ver, mirador, senderismo
  health: médico, farmacia, hospital, botiquín, dentista, tirita
  electricity: fusible, cuadro eléctrico, enchufe, adaptador, electricidad, plomos
  stopcock: llave de paso, cortar el agua
  windows: ventana, persiana, cortina
  workspace: escritorio, teletrabaj*, impresora
  events: reunión, evento, boda
  post: paquete, buzón
  games: juego, juguete, puzle, ajedrez
  umbrella: paraguas
  torch: linterna, vela
  insects: mosquit*, insecto
  fuel: gasolin*
  signal: cobertura
  lost_property: objetos perdidos
  documents: pasaporte, dni
  invoice: factura, recibo
  blender: batidora, licuadora, exprimidor
  toaster: tostador*
  corkscrew: sacacorchos
  table_tennis: ping pong, tenis de mesa
  alarm: alarma
aspects:
  time: cuándo, hora, horario, mediodía, tarde, de la mañana, de la tarde
  cost: cuánto, cuesta, precio, coste, costo, gratis, gratuit*, pagar, suplemento
  place: dónde, adónde, zona, cerca, cercan*
  secret: contraseña, clave, código, combinación
  reserve: reservar, antelación
  permission: permit*, admit*, acept*, prohib*, traer, llevar
  frequency: diario, diaria, cada día, todos los días
  kinds: qué tipo, opciones
  rates: por noche, la noche cuesta, cuesta la noche, fechas libres, fechas disponibles
  going: dejar, dejamos, quedar*, ir, fuera
  coming: venir, listo, instalarnos
  code: código, combinación
  password: contraseña
