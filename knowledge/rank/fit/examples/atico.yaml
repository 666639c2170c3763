# A manual in Spanish, asked in every language.
- home: Ático del Carmen
  language: es
  manual: |
    ## Llegada y salida
    La entrada es a partir de las 15:00 y la salida antes de las 11:00. Podemos guardar las maletas hasta las 18:00.
    ## Acceso
    Las llaves están en la caja junto al portal. La combinación es 8820.
    ## Conexión
    La red se llama Carmen5G y la clave es azahar2031.
    ## Aire acondicionado
    El mando está en la mesilla. Se apaga solo si se abre una ventana.
    ## Cocina
    La placa es de inducción: mantén pulsado el candado tres segundos para desbloquearla. Hay cafetera italiana, exprimidor y paellera.
    ## Terraza
    Recoge el toldo si hace viento. Se puede fumar solo aquí. No están permitidas las barbacoas.
    ## Basura
    Los contenedores están en la plaza. Baja las bolsas a partir de las 20:00.
    ## Playa
    El autobús 19 te deja en la playa en 25 minutos. En el armario hay sombrilla y toallas.
    ## El edificio
    Es un cuarto piso sin ascensor. Los vecinos madrugan, así que nada de fiestas.
  asked:
    Llegada y salida:
      - es ¿A qué hora es el check-in?
      - es ¿Podemos dejar el equipaje?
      - en When do we have to leave?
      - en Can we store our bags after checkout?
      - de Wann ist Check-out?
      - fr Peut-on laisser nos valises ?
      - it A che ora possiamo entrare?
      - pt A que horas é a saída?
    Acceso:
      - es ¿Dónde están las llaves?
      - es código de la caja
      - en How do we get the keys?
      - en What is the lockbox code?
      - en how do we get in
      - de Wo ist der Schlüssel?
      - fr Quel est le code de la boîte à clés ?
      - it Dove sono le chiavi?
      - pt Como entramos?
    Conexión:
      - es contraseña del wifi
      - es ¿Hay internet?
      - en wifi password please
      - de Wie heißt das WLAN?
      - fr Comment se connecter à internet ?
      - it password del wi-fi?
    Aire acondicionado:
      - es ¿Cómo pongo el aire?
      - es ¿Por qué se apaga el aire acondicionado?
      - en Where is the AC remote?
      - en it's too hot how do we cool the flat
      - de Gibt es eine Klimaanlage?
      - fr Comment marche la clim ?
      - pt Tem ar condicionado?
    Cocina:
      - es ¿Cómo se desbloquea la vitro?
      - es ¿Hay paellera?
      - es ¿Tenéis exprimidor?
      - en How do I unlock the hob?
      - en Is there a coffee maker?
      - en is there a juicer
      - de Wie funktioniert der Herd?
      - it C'è la moka?
      - fr Y a-t-il une cafetière ?
    Terraza:
      - es ¿Dónde se puede fumar?
      - es ¿Qué hago con el toldo?
      - en Can we have a barbecue?
      - en Is smoking allowed?
      - en what about the awning when it's windy
      - de Dürfen wir grillen?
      - fr Peut-on fumer sur la terrasse ?
    Basura:
      - es ¿Cuándo se baja la basura?
      - en Where are the bins?
      - de Wohin mit dem Abfall?
      - it Dove si butta l'immondizia?
      - pt Onde ponho o lixo?
      - fr Que fait-on des ordures ?
    Playa:
      - es ¿Cómo vamos a la playa?
      - es ¿Hay sombrilla?
      - en How far is the beach?
      - en Do you have beach towels?
      - de Wie kommen wir zum Strand?
      - it Quale autobus va al mare?
    El edificio:
      - es ¿Tiene ascensor?
      - es ¿En qué planta está?
      - en Is there an elevator?
      - en Can we throw a party?
      - de Gibt es einen Aufzug?
      - fr C'est à quel étage ?
    "":
      - es ¿Hay aparcamiento?
      - es ¿Admitís perros?
      - es ¿Hay lavadora?
      - es ¿Tenéis cuna?
      - es ¿Hay juegos de mesa?
      - es ¿Dónde está la aspiradora?
      - es ¿Hay báscula?
      - es ¿Cómo va la tele?
      - en Where can I park?
      - en Is there a washer?
      - en Are pets allowed?
      - en Is there a gym?
      - en do you have a phone charger
      - en Is there a bathtub?
      - en Where can I see flamenco?
      - de Gibt es einen Parkplatz?
      - de Haben Sie Ohrstöpsel?
      - fr Y a-t-il un fer à repasser ?
      - it C'è il riscaldamento?
      - pt Há piscina?
      - es ¿Cuánto es 15 por 12?
      - es ¿Quién pintó Las Meninas?
      - es ¿Cómo se hace una tortilla?
      - en what is the longest river in Europe
      - en how do I get a new credit card
