lockout: Sin poder entrar, no pod* entrar, no puedo entrar, no consigo entrar, no conseguimos entrar, quedado fuera, quedamos fuera, quede fuera, quedado afuera, quedamos afuera, llave* dentro, llave* adentro, quedado en la calle
pests: Plaga, hormiga*, cucaracha*, raton*, rata, ratas, chinche*, bicho*, insecto*, avispa*, pulga*, arana*, mosquito*, moscas
mould: Moho, humedad*
pool: Piscina, alberca, pileta
hot_tub: Jacuzzi, sauna, hidromasaje
water_pressure: Presión del agua, presion
leak: Fuga de agua, fuga*, gote*, pierde agua, perdiendo agua, charco*, filtracion*, se sale el agua
hot_water: Sin agua caliente, agua caliente, calentador, termo, calefon
no_water: Sin agua, no hay agua, no tenemos agua, no tengo agua, no sale agua, no sale nada, corte de agua, cortado el agua, ido el agua, no hay agua fria
boiler: Caldera, boiler
heating: Calefacción, radiador*, termostato, calefactor*, estufa
cooling: Aire acondicionado, el aire, climatizador, climatizacion
socket: Enchufe, enchufes, toma de corriente, tomacorriente*
power: Corte de luz, electricidad, corriente, apagon, no hay luz, sin luz, no tenemos luz, ido la luz, fue la luz, cortado la luz, plomos, fusible*, diferencial
wifi: Wifi, wi fi, internet, router, conexion
tv: Televisión, tele, tv, televisor, netflix
toilet_seat: Tapa del inodoro, tapa del vater, asiento del inodoro
toilet: Inodoro, vater, water, retrete, wc, cisterna
shower: Ducha, duchas, duchar*, regadera, mampara, banar*
bath: Bañera, tina
sink: Lavabo, fregadero, lavamanos, pila
tap: Grifo, grifos, canilla, llave del agua
drain: Desagüe, desagues, sumidero
fridge: Nevera, frigo*, refrigerador*, heladera, congelador
oven: Horno
hob: Placa de cocina, placa, vitro*, fogon*, hornilla*, induccion, quemador*
microwave: Microondas
dishwasher: Lavavajillas, lavaplatos, friegaplatos
washer: Lavadora, lavarropas
dryer: Secadora
kettle: Hervidor, pava
coffee: Cafetera, maquina de cafe, nespresso
toaster: Tostadora, tostador
iron: Plancha
hairdryer: Secador de pelo, secador
vacuum: Aspiradora, aspirador
fan: Ventilador, extractor, campana
remote: Mando a distancia, mando, control remoto
alarm: Alarma, detector
doorbell: Timbre, telefonillo, portero automatico, interfono
lift: Ascensor, elevador
light: Luz, luces, lampara*, bombilla*, foco*
wardrobe: Armario, armarios, cajon*, estante*, closet
safe: Caja fuerte
gate: Portón, verja, puerta del garaje, barrera
front_door: Puerta de entrada, puerta principal, puerta de la calle, portal, puerta del piso, puerta del apartamento
lock: Cerradura, cerrojo, pestillo
door: Puerta, puertas, pomo
blind: Persiana, persianas, estor*, contraventana*
curtain: Cortina, cortinas
window: Ventana, ventanas, ventanal, cristal
linen: Ropa de cama, sabana*, almohada*, edredon*, manta*
towels: Toallas, toalla
consumables: Productos del hogar, papel higienico, jabon, champu, gel, detergente, bolsas de basura
kitchenware: Menaje, sarten*, olla*, plato*, cubiertos, cuchillo*, vaso*, copa*, taza*, sacacorchos
bed: Cama, camas, colchon*, somier, cuna
sofa: Sofá, sofa cama
chair: Silla, sillas, sillon, taburete*, tumbona*
table: Mesa, escritorio
mirror: Espejo
barbecue: Barbacoa, parrilla
rubbish: Basura
dirty: Limpieza, suci*, mancha*, polvo, no esta limpi*, no estaba limpi*, sin limpiar, asqueros*, pelos, grasa
smelly: Mal olor, olor*, huele*, apesta*, peste
noisy: Ruido, ruid*, pita, pitido*, pitando, chirri*, zumb*, musica alta
blocked: Atasco, atasca*, obstru*, tapad*, no traga, no desagua, embozad*, atranca*, no descarga, desborda*
missing: Falta, faltan, acabado, no queda*
neighbours: vecin*
key: llave, llaves, tarjeta
entry_code: codigo, teclado, caja de llaves, cajetin, candado
lost: perdid*, perdi, no encuentro, no encontramos, olvid*
wont_open: no abre, no se abre, no pod* abrir, no puedo abrir
heater: calefactor, estufa
water: agua
pipe: tuberia*, tubo, caneria*
ceiling: techo, tejado
floor: suelo
temperature: temperatura
cold: fria, frio, frias, frios, helad*, congelad*, tibia, templada, gelid*, friisim*
hot: caliente, calient*, calent*, calor
weak: poca, debil, hilo, lent*
broken: roto, rota, rotos, rotas, rompi*, estropead*, averi*, danad*, caido, cayo, suelt*, fundid*, parpadea*, falla*, fallo, problema*, error, descompuest*, saltado, dejado de, dejo de, sin agua caliente, corte de luz, apagon, no hay luz, sin luz, no tenemos luz, ido la luz, fue la luz, cortado la luz, apagad*, se acabo, se ha acabado
stuck: bloquead*, trabad*, encallad*, enganchad*
not: no, sin, nada, nunca, ni, tampoco, apenas, imposible
persists: sigue, siguen, seguimos, todavia, aun, otra vez, de nuevo, vuelto a, vuelve a, peor, continua
and: y, pero, ademas, tambien
likewise: tambien, tampoco
bedroom: dormitorio, dormitorios, habitacion, recamara
bathroom: baño, aseo, cuarto de bano
kitchen: cocina
living_room: salón, sala, comedor
hall: pasillo, recibidor, escalera*
terrace: terraza, balcon, patio
garden: jardín
garage: garaje
upstairs: arriba
downstairs: abajo, planta baja
filler: el, la, los, las, un, una, de, del, en, es, esta, estan, hay, se, que, por, favor, hola, muy, funciona*, tenemos, tiene, piso, apartamento, casa, con, para, solo, sale, parece, creo, gracias, bien, algo, quiero, queria, quisiera, tengo, comunicar, reportar, informar, avisar
