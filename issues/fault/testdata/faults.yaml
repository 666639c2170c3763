# Model-written reports. Those in one group are the same fault; those in different groups are not.
- {category: plumbing, urgent: true, reports: [
    "We haven't had any hot water since this morning", "I let the tap run for ten minutes and it stays cold", "the water isn't getting warm",
    "The water from the taps is not heating at all", "hot waters not working", "showers ice cold",
    "Only cold water, is the heater off?", "I can't shower, the water is like ice", "The water heating isn't working", "O banho está frio",
    "El agua sale helada", "El termo no calienta", "A água do chuveiro está fria", "Não temos água quente",
    "Il n'y a plus d'eau chaude", "La douche est glacée", "Das Wasser wird nicht warm", "Es kommt kein heißes Wasser",
    "Non c'è acqua calda", "L'acqua della doccia è fredda", "La doccia è gelata",
    "Ich wollte duschen, aber das Wasser wird nicht warm", "La température de la douche ne monte pas"]}
- {category: plumbing, urgent: true, reports: [
    "Nothing comes out of the taps", "We have no running water", "Estamos sin agua", "Não sai água das torneiras",
    "L'eau est coupée", "Wir haben kein Wasser", "Manca l'acqua in tutta la casa"]}
- {category: heating, urgent: true, reports: [
    "It's freezing in here", "The radiators stay cold", "the heatnig doesn't come on", "La calefacción no funciona", "Hace mucho frío en el piso",
    "O aquecimento não liga", "Le chauffage est en panne", "Die Fußbodenheizung geht nicht", "I termosifoni sono freddi"]}
- {category: electrical, urgent: true, reports: [
    "The power has gone off", "All the lights went out", "Se ha ido la luz", "Estamos sem eletricidade", "Les plombs ont sauté",
    "Wir haben keinen Strom", "È saltata la corrente"]}
- {category: access, urgent: true, reports: [
    "We've locked ourselves out", "I lost the keys", "The door code doesn't work", "The front door won't open", "No podemos entrar",
    "Deixei a chave lá dentro", "Nous sommes enfermés dehors", "Wir haben uns ausgesperrt", "Siamo rimasti chiusi fuori"]}
- {category: internet, reports: [
    "The wifi keeps dropping", "We can't get online", "No va internet", "A net não funciona", "Le wifi ne marche pas",
    "Das WLAN ist ausgefallen", "Internet non funziona"]}
- {category: internet, reports: ["The TV has no power", "La tele no enciende", "Der Fernseher bleibt schwarz"]}
- {category: plumbing, reports: [
    "The loo is clogged", "Toilet won't flush", "El váter está atascado", "A sanita está entupida", "Les toilettes sont bouchées",
    "Das Klo ist verstopft", "Il water è intasato"]}
- {category: plumbing, reports: ["The toilet is leaking", "El inodoro pierde agua", "Die Toilette ist undicht"]}
- {category: plumbing, reports: ["The kitchen tap drips", "Le robinet de la cuisine fuit", "Il rubinetto della cucina perde"]}
- {category: plumbing, reports: ["The bathroom tap drips", "Der Wasserhahn im Bad tropft"]}
- {category: plumbing, reports: ["The shower isn't draining", "El desagüe de la ducha está atascado"]}
- {category: furniture, reports: [
    "The living room blinds won't go up", "La persiana del salón no sube", "O estore da sala está encravado",
    "Le volet du salon est bloqué", "Die Jalousie im Wohnzimmer klemmt", "La tapparella del soggiorno è rotta"]}
- {category: furniture, reports: ["A shutter in the kitchen came off", "Le store de la cuisine est cassé"]}
- {category: furniture, reports: ["The bedroom window doesn't close", "Das Schlafzimmerfenster schließt nicht"]}
- {category: appliance, reports: ["The fridge isn't cold", "La nevera no enfría", "Der Kühlschrank kühlt nicht"]}
- {category: appliance, reports: ["The oven doesn't heat up", "La porte du four est cassée", "Il forno non si scalda"]}
- {category: appliance, reports: ["The kettle won't heat the water", "Der Wasserkocher ist kaputt"]}
- {category: appliance, reports: ["The washing machine stopped halfway", "A máquina de lavar roupa avariou"]}
- {category: appliance, reports: ["The dishwasher shows an error", "A máquina de lavar loiça não liga"]}
- {category: electrical, reports: ["The light above the bed flickers", "Une ampoule est grillée"]}
- {category: outdoors, reports: ["The water in the pool is cold", "La piscina está fría"]}
- {category: pests, reports: ["The bed is full of bed bugs", "Il y a des punaises de lit"]}
- {category: cleaning, reports: ["The sofa is stained", "El sofá está sucio"]}
- {category: furniture, reports: ["A leg of the sofa is broken", "Il divano è rotto"]}
- {category: supplies, reports: ["We've run out of toilet paper", "Das Klopapier ist alle"]}
- {category: noise, reports: ["The neighbours are very loud", "Les voisins font trop de bruit"]}
- {category: heating, reports: ["The radiator is making a banging noise", "Die Heizung macht Geräusche"]}
- {category: other, reports: ["The piano is broken", "A pedal of the piano came off"]}
- {category: other, reports: ["The bicycle has a puncture"]}
