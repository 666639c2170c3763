# A long, chatty manual whose headings say little, with subjects that the lexicon does not know.
- home: Larkrise Farm
  language: en
  manual: |
    ## Hello from us
    We bought the farm in 2009 and spent three winters restoring it. We live in the cottage across the yard, so knock if you need anything.
    ## Finding us
    Satnavs send people to the wrong lane. From the village, pass the church, and take the second left after the ford. The nearest station is Kemble, 20 minutes by taxi; Brian's Cabs will meet you if you ring ahead.

    There is room for three cars on the gravel. The charger on the barn wall suits any electric car and costs 30p a unit.
    ## The heart of the house
    The Aga is always hot, so there is nothing to switch on. The left plate boils and the right one simmers. Keep the lids down when you are not cooking.

    The coffee machine takes beans, which are in the blue tin. You will find a blender, a toaster and a fondue set in the pantry. Dishwasher tablets are under the sink; the eco cycle takes three hours.
    ## Cosy evenings
    Logs and kindling are in the porch. Open both vents before lighting the stove, and close the lower one once it roars.

    The television has Netflix: use the small remote. Jigsaws, Scrabble and a chess set are in the window seat. You are welcome to play the piano.
    ## Outside
    The hot tub stays at 38 degrees. Shower first, and put the cover back afterwards.

    The table tennis table is in the barn, with bats on the hook. Wellington boots in most sizes and two umbrellas are by the back door. You may collect eggs from the hens each morning, but do not feed the ponies.
    ## Country plumbing
    We have a septic tank, so flush nothing but paper. Our water comes from a spring, is tested yearly and is fine to drink. After two baths the tank needs 40 minutes to heat up again.
    ## Little ones
    A travel cot, a high chair and two stair gates are in the cupboard on the landing. The pond is not fenced.
    ## Four-legged friends
    Up to two dogs may stay, for 25 pounds each. Keep them off the beds, and on a lead near the sheep.
    ## Out and about
    The Plough does the best Sunday roast; book a table. The village shop sells milk, bread and newspapers until six. The nearest petrol station is in Tetbury. For a walk, the footpath behind the orchard leads to a waterfall in half an hour.
    ## Staying in touch
    Mobile signal is poor except upstairs. The broadband is called Larkrise and needs no password.
    ## If something goes wrong
    The trip switches are above the boot room door, with a torch beside them. Plasters and bandages are in the red box in the pantry. The surgery in Tetbury sees visitors.
    ## Saying goodbye
    Please be on your way by ten. Strip the beds, put the black sacks in the wheelie bin at the end of the drive and post the key through our door.
  asked:
    Finding us:
      - en How do we get to the house?
      - en What's the nearest train station?
      - en Can I charge my Tesla?
      - en how many cars can we bring
      - en Do you have a number for a taxi?
      - en is there parking
      - de Kann ich mein E-Auto laden?
      - fr Quelle est la gare la plus proche ?
      - es ¿Cómo se llega a la casa?
      - it Dove parcheggiamo?
    The heart of the house:
      - en How does the Aga work?
      - en how do i turn on the cooker
      - en Where are the coffee beans?
      - en Is there a blender?
      - en do you have a fondue set
      - en Where are the dishwasher tablets?
      - en is there a toaster
      - fr Y a-t-il un appareil à fondue ?
      - de Gibt es einen Mixer?
      - es ¿Hay cafetera?
      - pt Há máquina de lavar loiça?
      - it C'è un tostapane?
    Cosy evenings:
      - en How do I light the fire?
      - en where's the firewood
      - en Is there Netflix?
      - en Any board games?
      - en Can my daughter practise on the piano?
      - en do you have puzzles
      - en is there a chess board
      - de Darf ich Klavier spielen?
      - fr Y a-t-il des jeux de société ?
      - es ¿Dónde está la leña?
      - it Come funziona la TV?
      - pt Posso tocar piano?
    Outside:
      - en How warm is the jacuzzi?
      - en Is there ping pong?
      - en where are the table tennis bats
      - en Can we borrow wellies?
      - en do you have an umbrella
      - en Can the kids feed the horses?
      - en may we take the eggs
      - de Gibt es eine Tischtennisplatte?
      - fr Avez-vous un parapluie ?
      - es ¿Podemos recoger huevos de las gallinas?
      - it Possiamo dare da mangiare ai pony?
      - pt Há jacuzzi?
    Country plumbing:
      - en Can we drink the water?
      - en can I flush wipes down the toilet
      - en How long until the hot water comes back?
      - de Kann man das Leitungswasser trinken?
      - fr L'eau est-elle potable ?
      - es ¿Se puede beber el agua del grifo?
    Little ones:
      - en Is there a cot?
      - en Do you have stair gates?
      - en is the pond safe for toddlers
      - en We need a highchair
      - fr Avez-vous un lit bébé ?
      - it C'è un seggiolone?
      - pt Têm berço?
    Four-legged friends:
      - en Can we bring our labrador?
      - en how much for a dog
      - en Are pets OK?
      - de Was kostet ein Hund?
      - es ¿Puedo llevar a mi perro?
    Out and about:
      - en Where can we get dinner?
      - en Any good pubs?
      - en Where do I buy milk?
      - en where can I fill up with petrol
      - en Any nice walks?
      - en how far is the waterfall
      - en when does the shop close
      - de Wo ist die nächste Tankstelle?
      - fr Où acheter du pain ?
      - it C'è una cascata qui vicino?
      - es ¿Algún restaurante recomendado?
    Staying in touch:
      - en What's the wifi password?
      - en Is there phone reception?
      - en will my mobile work there
      - de Gibt es Handyempfang?
      - pt Há internet?
    If something goes wrong:
      - en Where's the fuse box?
      - en Is there a first aid kit?
      - en do you have a flashlight
      - en I need a doctor for a prescription
      - en any plasters?
      - fr Où est le tableau électrique ?
      - de Wo finde ich eine Taschenlampe?
    Saying goodbye:
      - en What time is check-out?
      - en Should we strip the beds?
      - en Where do we leave the key?
      - en where does the trash go
      - es ¿Dónde dejamos la llave?
      - de Müssen wir die Betten abziehen?
      - it A che ora è il check-out?
    Hello from us:
      - en Do the owners live nearby?
    "":
      - en Is there a swimming pool?
      - en Do you have a barbecue?
      - en Is there a washing machine?
      - en can we smoke
      - en Is there a trampoline?
      - en Do you have a rice cooker?
      - en Is there a PlayStation?
      - en Can we set off fireworks?
      - en is there a yoga mat
      - en Where can we go fishing?
      - en Is there a hairdryer?
      - en Do you have a telescope?
      - en Can we pitch a tent?
      - en Is there a golf course near?
      - en is the house wheelchair accessible
      - en Do you have a guitar?
      - en is there air con
      - en Can I fly a drone here?
      - en Do you have a sewing kit?
      - en is there a printer
      - en are there bikes we can borrow
      - en Is there a safe?
      - de Gibt es ein Trampolin?
      - de Gibt es eine Waschmaschine?
      - fr Peut-on pêcher ?
      - fr Y a-t-il une piscine ?
      - es ¿Hay una guitarra?
      - es ¿Hay plancha?
      - it C'è un tappetino da yoga?
      - pt Podemos fazer fogo de artifício?
      - en who is the world chess champion
      - en how many calories in an egg
      - en what's the best series on at the moment
      - en tell me a fact about sheep
      - en how do I bake sourdough
      - en what is my phone bill this month
      - en set an alarm for six
      - en what's the price of oil today
      - en who invented the piano
      - en how do I train my puppy to sit
      - fr Qui est le président du Brésil ?
      - de Erzähl mir einen Witz
