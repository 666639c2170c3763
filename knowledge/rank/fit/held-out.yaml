# Never fitted to, and never used to mend the lexicon. Model-written.
- home: Pine Ridge Cabin
  language: en
  manual: |
    ## Your first evening
    The cabin is ready from 3 pm. A lockbox hangs beside the woodshed; dial 2746 and slide the catch down.
    ## Winter driving
    The track is steep, so carry snow chains from December to March. Two vehicles fit under the carport.
    ## Skis and boots
    Store skis in the heated locker on the porch. The free ski bus stops at the bottom of the track every half hour.
    ## Sauna
    Turn the timer to 2 and wait forty minutes. Sit on a towel, and never put anything on the stones but water.
    ## Wildlife
    Bears visit. Keep all food indoors, and lock garbage in the steel box by the road.
    ## Getting connected
    We have satellite internet. The network is PineRidge, and the password is on the fridge.
    ## Sleeping
    The loft has two singles. The couch pulls out into a double, and its bedding is in the chest.
    ## Supplies
    We leave salt, oil, coffee filters and dish soap. The closest grocery store is in Fernie, 15 minutes away.
    ## Heading home
    Checkout is at 10 am. Run the dishwasher, turn the thermostat down to 12 and put the key back in the lockbox.
  asked:
    Your first evening:
      - en What time can we show up?
      - en whats the lockbox number
      - en Where do we pick up the key?
      - de Ab wann dürfen wir anreisen?
      - fr Comment récupère-t-on la clé ?
      - es ¿Desde qué hora está lista la cabaña?
    Winter driving:
      - en Do we need snow chains?
      - en Is there covered parking?
      - en can we bring two cars
      - de Brauchen wir Schneeketten?
      - it Servono le catene da neve?
      - pt Há lugar para o carro?
    Skis and boots:
      - en Where can we keep our skis?
      - en Is there a bus to the slopes?
      - en how often does the ski bus run
      - fr Où ranger les skis ?
      - de Gibt es einen Skibus?
    Sauna:
      - en How do I start the sauna?
      - en how long does the sauna take to heat
      - es ¿Cómo funciona la sauna?
      - it Come si accende la sauna?
    Wildlife:
      - en Are there bears?
      - en What should we do with the trash?
      - de Gibt es hier Bären?
      - fr Où met-on les ordures ?
      - pt O que fazemos com o lixo?
    Getting connected:
      - en How do I get on the wifi?
      - en Can I work online from there?
      - es ¿Qué red wifi uso?
      - de Gibt es Internet?
    Sleeping:
      - en Is there a sofa bed?
      - en Where are the sheets for the couch?
      - en how many beds are in the loft
      - fr Y a-t-il un canapé-lit ?
      - it Dove sono le lenzuola?
    Supplies:
      - en Do you provide cooking oil?
      - en Where can we buy groceries?
      - en are there coffee filters
      - es ¿Dónde hay un supermercado?
      - de Ist Salz vorhanden?
    Heading home:
      - en When do we have to be gone?
      - en What should we do before we go?
      - en where do i put the key when we leave
      - pt A que horas é o check-out?
      - fr Il faut partir à quelle heure ?
    "":
      - en Is there a hot tub?
      - en Can we bring our dog?
      - en Is there a washer and dryer?
      - en Do you have snowshoes?
      - en Is there a TV?
      - en can i smoke on the porch
      - en Is there a crib?
      - en Do you have a waffle iron?
      - en Is there a BBQ?
      - en how much is a lift pass
      - de Gibt es einen Schlitten?
      - fr Y a-t-il un sèche-cheveux ?
      - es ¿Hay chimenea?
      - it C'è una palestra?
      - en what's the tallest mountain in Canada
      - en how do I file my taxes
      - en play some jazz
      - en who won the hockey game
- home: Haus am See
  language: de
  manual: |
    ## An- und Abreise
    Die Wohnung steht Ihnen ab 16 Uhr zur Verfügung. Am Abreisetag bitte bis 10 Uhr räumen.
    ## Schlüssel
    Der Schlüssel liegt im Tresor neben der Garage, Zahlenkombination 3317.
    ## WLAN
    Netzwerk: Seeblick. Kennwort: forelle2020.
    ## Mülltrennung
    Gelber Sack für Verpackungen, braune Tonne für Bio, schwarze für den Rest.
    ## Boot und Steg
    Das Ruderboot dürfen Sie kostenlos nutzen. Schwimmwesten hängen im Schuppen. Angeln nur mit Tageskarte.
    ## Kurtaxe
    Pro Erwachsenem und Nacht fallen 2,50 Euro an. Dafür fahren Sie mit der Gästekarte umsonst Bus.
    ## Brötchen
    Der Bäckerwagen hält täglich um 7:30 Uhr vor dem Haus.
  asked:
    An- und Abreise:
      - de Wann können wir einchecken?
      - de Bis wann müssen wir die Wohnung verlassen?
      - en When is checkout?
      - it A che ora possiamo arrivare?
      - fr Jusqu'à quelle heure peut-on rester le dernier jour ?
    Schlüssel:
      - de Wo finde ich den Schlüssel?
      - en How do we get inside?
      - es ¿Dónde recogemos la llave?
    WLAN:
      - de Wie ist das Passwort fürs Internet?
      - en wifi pw?
      - pt Qual é a senha da rede?
    Mülltrennung:
      - de Wohin kommt Plastik?
      - en How do we sort the waste?
      - it Come si fa la differenziata?
    Boot und Steg:
      - de Dürfen wir das Boot nehmen?
      - en Are there life jackets?
      - en Can we go fishing?
      - fr Peut-on utiliser la barque ?
    Kurtaxe:
      - de Wie hoch ist die Kurtaxe?
      - en Is there a tourist tax?
      - en Is the bus free?
    Brötchen:
      - de Wo bekommen wir morgens Brötchen?
      - en Where can I get fresh bread?
    "":
      - de Gibt es eine Waschmaschine?
      - de Sind Haustiere erlaubt?
      - de Haben Sie Fahrräder?
      - de Gibt es ein Klavier?
      - en Is there a dishwasher?
      - en Is there a sauna?
      - fr Y a-t-il la télé ?
      - de Wer hat die Wahl gewonnen?
