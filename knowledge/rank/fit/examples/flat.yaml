# A short manual under plain headings. Model-written, as are all these examples.
# Under "asked", a key is the title of each section that answers, and "" means that none does.
- home: Canal Flat
  language: en
  manual: |
    ## Times
    You can have the flat from four in the afternoon. On the day you go, we need it empty by 10:30.
    ## The front door
    Press the bell marked 2B, then enter 5190 on the panel. Pull the handle towards you first.
    ## Internet
    Choose CanalFlat from the list. The password is heron-dyke-11.
    ## Cars
    There is no private space. Use the Q-Park garage on the square, at 28 euros a day.
    ## Bins
    General waste goes down the chute on the landing. Bottles and cardboard go to the containers by the bridge.
    ## Keeping warm
    The thermostat is in the hall. Turn the ring to the right.
    ## Laundry
    The machine is under the kitchen counter, and the rack is behind the bedroom door.
    ## Rules
    No smoking and no animals, please. Be quiet on the stairs after 22:00.
  asked:
    Times:
      - en When can we check in?
      - en what time do we need to be out
      - en How early can we arrive?
      - en whats the latest we can leave on saturday
      - en checkout time?
      - en When do we have to hand the flat back?
      - en by when must we vacate
      - en from what time is the apartment ready
      - es ¿A qué hora podemos entrar?
      - es hasta que hora nos podemos quedar el ultimo dia
      - es ¿A qué hora tenemos que irnos?
      - pt A que horas temos de sair?
      - pt A partir de que horas podemos chegar?
      - pt Até que horas temos de deixar a casa?
      - fr À quelle heure faut-il libérer l'appartement ?
      - fr On peut arriver à partir de quelle heure ?
      - fr a quelle heure doit-on partir
      - de Wann müssen wir raus?
      - de Ab wann können wir in die Wohnung?
      - de Um wie viel Uhr ist die Abreise?
      - it A che ora dobbiamo lasciare l'appartamento?
      - it Da che ora possiamo arrivare?
      - it Entro che ora dobbiamo andare via?
    The front door:
      - en How do I get in?
      - en whats the code for the door
      - en we are at the building now how do we open it
      - en What's the entry code?
      - en I need the access code
      - en which bell do I ring
      - en how do we get into the flat
      - es ¿Cómo entramos?
      - es cual es el codigo para abrir
      - pt Qual é o código da porta?
      - pt Como é que entramos em casa?
      - fr Quel est le digicode ?
      - fr Comment on entre ?
      - de Wie kommen wir rein?
      - de Wie lautet der Türcode?
      - it Qual è il codice del portone?
      - it Come facciamo ad entrare?
    Internet:
      - en wifi?
      - en What's the password for the wifi
      - en how can i connect my laptop
      - en Which network should I join?
      - en is there wi-fi
      - en need the wfi pasword
      - es ¿Cuál es la clave del wifi?
      - es como me conecto a internet
      - pt Qual é a senha do wi-fi?
      - pt Qual é a palavra-passe da internet?
      - fr C'est quoi le mot de passe du wifi ?
      - fr code wifi svp
      - de Wie komme ich ins Internet?
      - de WLAN Passwort bitte
      - it Qual è la password del wifi?
      - it Come mi collego a internet?
    Cars:
      - en Where can we park?
      - en is parking free
      - en We're driving - anywhere to leave the car?
      - en How much is the garage?
      - en is there parkign
      - es ¿Dónde puedo dejar el coche?
      - es hay parking
      - pt Onde posso estacionar?
      - fr Où peut-on se garer ?
      - fr Y a-t-il une place de parking ?
      - de Wo kann ich parken?
      - de Gibt es einen Stellplatz?
      - it Dove posso parcheggiare?
      - it C'è un posto auto?
    Bins:
      - en Where does the rubbish go?
      - en how do we recycle
      - en what do i do with empty wine bottles
      - en the kitchen bin is full where do we empty it
      - en where to throw cardboard
      - es ¿Dónde tiro la basura?
      - es donde se recicla el vidrio
      - pt Onde deixamos o lixo?
      - fr Où sont les poubelles ?
      - fr Où jeter les déchets ?
      - de Wo sind die Mülltonnen?
      - de Wohin mit dem Altglas?
      - it Dove buttiamo la spazzatura?
      - it Come funziona la raccolta differenziata?
    Keeping warm:
      - en How do I turn the heating on?
      - en its a bit cold in here how do we make it warmer
      - en Where is the thermostat?
      - en how do I change the temperature
      - es ¿Cómo se enciende la calefacción?
      - pt Como ligo o aquecimento?
      - fr Comment allumer le chauffage ?
      - de Wie geht die Heizung an?
      - it Come si accende il riscaldamento?
    Laundry:
      - en Is there a washing machine?
      - en where can I wash my clothes
      - en Where do we dry our things?
      - es ¿Hay lavadora?
      - pt Há máquina de lavar roupa?
      - fr Y a-t-il un lave-linge ?
      - de Kann ich hier Wäsche waschen?
      - it C'è la lavatrice?
    Rules:
      - en Can I smoke?
      - en are dogs allowed
      - en Can we bring our cat?
      - en When are quiet hours?
      - en can i vape inside
      - en What are the house rules?
      - es ¿Se puede fumar?
      - es ¿Admiten mascotas?
      - pt Posso levar o meu cão?
      - fr Les animaux sont-ils acceptés ?
      - de Darf man rauchen?
      - de Sind Hunde erlaubt?
      - it Si può fumare?
      - it Posso portare il cane?
    "":
      - en Is there a barbecue?
      - en can we grill
      - en Do you have a hair dryer?
      - en Is there a pool?
      - en where is the iron
      - en Is there a cot for our baby?
      - en How does the TV work?
      - en Is there air conditioning?
      - en Do you have an umbrella we can borrow?
      - en Is there a piano?
      - en Where's the nearest pharmacy?
      - en Can I drink the tap water?
      - en Is there a lift?
      - en how do I use the oven
      - en Where can we rent bikes?
      - en Do you have board games?
      - en Is there a dishwasher?
      - en What time does the supermarket open?
      - en where is the fuse box
      - en Are there mosquito nets?
      - en Is breakfast included?
      - en where do we find more towels
      - en Is there a blender?
      - en Is there a gym nearby?
      - en When is the next train to the airport?
      - en how much is a taxi to the centre
      - en Where is the vacuum cleaner?
      - en is there a sauna
      - en Can we charge an electric scooter?
      - en Where can I buy stamps?
      - es ¿Hay barbacoa?
      - es ¿Tiene secador de pelo?
      - es ¿Hay piscina?
      - es ¿Dónde está la plancha?
      - es ¿Tienen paraguas?
      - es ¿Hay cuna?
      - pt Há churrasqueira?
      - pt Tem ar condicionado?
      - pt Onde fica a farmácia?
      - pt Há jogos de tabuleiro?
      - fr Y a-t-il un barbecue ?
      - fr Avez-vous un sèche-cheveux ?
      - fr Y a-t-il un ascenseur ?
      - fr Où est le tire-bouchon ?
      - de Gibt es einen Grill?
      - de Haben Sie ein Bügeleisen?
      - de Gibt es eine Sauna?
      - de Wo ist der Korkenzieher?
      - de Wann öffnet der Bäcker?
      - it C'è un barbecue?
      - it Avete un asciugacapelli?
      - it C'è la piscina?
      - it C'è un frullatore?
      - en Who won the match last night?
      - en how do I reset my email password
      - en what's the capital of Peru
      - en write me a poem about rain
      - en how do I change a flat tyre on my car
      - en what time is it in Tokyo
      - en how long do dogs live
      - en is global warming real
      - en how do I open a savings account
      - en what is the key of this song
      - es ¿Quién ganó el mundial?
      - es cuéntame un chiste
      - pt Qual é a capital da Austrália?
      - fr Quelle est la racine carrée de 81 ?
      - de Wie hoch ist der Mount Everest?
      - it Chi ha scritto la Divina Commedia?
