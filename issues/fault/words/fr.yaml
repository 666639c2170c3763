lockout: Impossible d’entrer, enferme* dehors, bloque* dehors, coince* dehors, pas entrer, pas rentrer, plus entrer, plus rentrer, pas a entrer, pas a rentrer, cle* a l interieur, clef* a l interieur, claque la porte, porte a claque
pests: Nuisibles, fourmi*, cafard*, blatte*, souris, rat, rats, punaise*, insecte*, guepe*, puce*, araignee*, moustique*, mouches
mould: Moisissure, moisi*, humidite
pool: Piscine
hot_tub: Jacuzzi, spa, sauna, bain a remous
water_pressure: Pression de l’eau, pression, debit
leak: Fuite d’eau, fuite*, fuit, fuient, goutte*, flaque*, infiltration*
hot_water: Pas d’eau chaude, plus d eau chaude, eau chaude, chauffe eau, cumulus, ballon, deau chaude
no_water: Pas d’eau, plus d eau, sans eau, coupure d eau, eau est coupee, eau coupee, eau ne coule pas, eau ne coule plus, rien ne sort, rien ne coule
boiler: Chaudière
heating: Chauffage, radiateur*, thermostat, convecteur*
cooling: Climatisation, clim, climatiseur
socket: Prise, prises
power: Coupure de courant, courant, electricite, disjonct*, plombs, fusible*
wifi: Wi-Fi, wifi, internet, box, routeur, connexion
tv: Télévision, tele, tv, televiseur, netflix
toilet_seat: Abattant des toilettes, abattant, lunette
toilet: Toilettes, toilette, wc, chasse d eau, chasse, cuvette
shower: Douche, douches, doucher, pommeau
bath: Baignoire
sink: Évier, lavabo*
tap: Robinet, robinets, mitigeur
drain: Évacuation, siphon, bonde
fridge: Réfrigérateur, frigo, frigidaire, congelateur
oven: Four
hob: Plaque de cuisson, plaque*, cuisiniere, gaziniere, induction
microwave: Micro-ondes, micro onde, microonde*, four a micro ondes
dishwasher: Lave-vaisselle
washer: Lave-linge, machine a laver
dryer: Sèche-linge
kettle: Bouilloire
coffee: Machine à café, cafetiere, nespresso
toaster: Grille-pain
iron: Fer à repasser
hairdryer: Sèche-cheveux
vacuum: Aspirateur
fan: Ventilateur, hotte, vmc
remote: Télécommande
alarm: Alarme, detecteur
doorbell: Sonnette, interphone
lift: Ascenseur
light: Éclairage, lumiere*, lampe*, ampoule*, plafonnier
wardrobe: Placard, placards, armoire*, tiroir*, etagere*, penderie
safe: Coffre-fort, coffre
gate: Portail, porte du garage, barriere
front_door: Porte d’entrée, porte principale, porte de l immeuble, porte de l appartement
lock: Serrure, verrou, loquet
door: Porte, portes
blind: Volet, volets, store, stores, persienne*
curtain: Rideau, rideaux
window: Fenêtre, fenetres, vitre*, velux, baie vitree
linen: Linge de lit, drap, draps, oreiller*, couette*, couverture*
towels: Serviettes, serviette
consumables: Produits ménagers, papier toilette*, papier wc, savon, shampo*, gel douche, lessive, sacs poubelle*
kitchenware: Vaisselle, poele*, casserole*, assiette*, couverts, couteau*, verre*, tasse*, tire bouchon
bed: Lit, lits, matelas, sommier, latte*
sofa: Canapé, canape lit
chair: Chaise, chaises, fauteuil*, tabouret*, transat*
table: Table, bureau
mirror: Miroir
barbecue: Barbecue, plancha
rubbish: Poubelles, poubelle, ordures, dechets
dirty: Propreté, sale, sales, salete*, tache*, poussiere*, pas propre*, pas ete nettoye*, pas nettoye*, degoutant*, cheveux, crasse*
smelly: Odeur, odeurs, sent, pue, puent
noisy: Bruit, bruit*, bruyant*, bip*, grinc*, bourdonn*, vacarme, tapage
blocked: Bouchon, bouche*, ne s ecoule*, ne s evacue*, ne se vide*, deborde*
missing: Manque, manqu*
neighbours: voisin*
key: cle, cles, clef, clefs, badge
entry_code: code, digicode, clavier, boite a cle*, cadenas
lost: perdu*, trouve pas, trouvons pas, oublie*
wont_open: ouvre pas, ouvre plus, pas ouvrir, pas a ouvrir, impossible d ouvrir
heater: convecteur
water: eau, deau, leau
pipe: tuyau*, canalisation*
ceiling: plafond, toit
floor: sol, par terre
temperature: temperature
cold: froid*, glace*, glacial*, gele*, tiede, frette
hot: chaud, chaude, chauds, chauffe, chauffent, chauffer, rechauffe
weak: faible, filet, lent, lente
broken: casse*, panne, abime*, endommage*, tombe*, detache*, grillee, clignot*, probleme*, souci*, erreur, defectu*, hs, hors service, saute*, fissure*, decroche*, pas d eau chaude, plus d eau chaude, coupure de courant, vide, eteint*, plus du tout
stuck: bloque*, coince*
not: pas, ne, n, sans, rien, jamais, aucun*, a peine, impossible
persists: toujours, encore, a nouveau, de nouveau, recommence*, pire, persiste
and: et, mais, aussi, en plus
likewise: aussi, non plus
bedroom: chambre, chambres
bathroom: salle de bain, salle de bains, salle d eau
kitchen: cuisine
living_room: salon, sejour, salle a manger
hall: couloir, escalier*
terrace: terrasse, balcon
garden: jardin
garage: garage
upstairs: à l’étage, en haut, du haut
downstairs: en bas, du bas, rez de chaussee
filler: le, la, les, l, un, une, de, du, des, d, dans, est, sont, il, y, a, se, s, que, qui, bonjour, tres, fonctionne*, marche*, nous, avons, on, appartement, maison, logement, avec, pour, plus, semble, merci, bien, reste, je, j, ai, veux, voudrais, souhaite, signaler, quelque chose
