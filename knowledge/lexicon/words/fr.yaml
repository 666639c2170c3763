# French. The format is described in en.yaml.
endings: [ation, ent, ez, er, ee, e, x]
common: >-
  a à ai appartement après au aussi aux avant avec avez avoir avons bien bonjour c ça ce ces cet cette chez comment d dans de des deuxième disponible
  dois doit du elle en entre est et êtes être faire fait faut fonctionne hôtel ici il ils inclus j je l la là le les leur logement m ma maison mais marche me merci
  mes mettre mon n ne non nos notre nous on ont oui par pas peut peux plaît plus possible pour pourrait pouvez pouvons premier puis qu que quel quelle quels qui quoi
  s sa sans savoir se ses si son sont sous suis sur t tous tout très trouve un une utiliser veux vos votre voudrais vous y service chaque
fillers: code postal, chambre d hôtes, s il vous plaît
subjects:
  arrival: arriv*, enregistrement
  departure: départ, partir, partons, quitter, libérer, dernier jour, rendre l appartement, rendre le logement, s en aller, rendre les clés, parti, vider les lieux, vidé les lieux, quitter les lieux
  entry: entrer, entrons, rentrer, entrée, porte, portail, accès, accéder, digicode, clavier, serrure, boîte à clés, interphone, sonnette, on entre, on rentre, ouvrir la porte
  keys: clé, clef, badge, boîte à clés
  spare_key: passe partout, double des clés, clé de secours, clé principale, clé maîtresse
  wifi: réseau, connexion, connecter, internet, la box
  parking: garer, gare t on, stationn*, laisser la voiture, voiture, véhicule, moto
  charger: voiture électrique, borne de recharge, recharger
  rubbish: poubelle, ordure, déchet, tri, trier, recycl*, conteneur, jeter, verre, emballages, carton, détritus, vidanges
  heating: chauffage, radiateur, chauffer, froid, température
  cooling: clim*, ventilateur, air conditionné, trop chaud
  hot_water: eau chaude, chauffe eau, chaudière, ballon
  tap_water: eau du robinet, potable, boire l eau
  fireplace: cheminée, poêle à bois, bûche
  laundry: lave linge, machine à laver, laverie, lessive, linge, sèche linge, étendoir, blanchisserie, laver
  dry_cleaning: pressing, nettoyage à sec
  iron: repass*, fer
  kitchen: cuisine, cuisiner, casserole, couverts, micro ondes
  cooker: four, plaque, cuisinière, micro ondes
  fridge: frigo, réfrigérateur, congélateur
  dishwasher: lave vaisselle, vaisselle
  coffee: café, cafetière, bouilloire, dosette
  breakfast: petit déjeuner, petit déj
  eating_out: resto, dîner, déjeuner, manger, brasserie
  bar: boire un verre, bar
  shops: magasin, supermarché, épicerie, boulangerie, courses, commerce, supérette, lait, pain
  cash_machine: distributeur, retirer de l argent
  barbecue: grillade, charbon, griller, barbec, barbeu*, plancha
  pool: piscine, nager
  hot_tub: bain à remous
  spa: hammam
  gym: salle de sport, musculation
  outdoors: jardin, terrasse, balcon, cour
  beach: plage, mer
  television: télé, télévision, téléviseur, télécommande, chaînes
  music: enceinte
  linen: serviette, drap, linge de lit, couverture, couette, oreiller
  beds: lit, matelas, canapé lit
  extra_bed: lit d appoint, lit supplémentaire, lit bébé, lit parapluie
  baby: lit bébé, lit parapluie, chaise haute, bébé, poussette, berceau
  children: enfant, fils, fille, mineurs, bébé
  age: âge
  bathroom: salle de bain, douche, baignoire, toilettes, wc
  toiletries: shampoing, savon, gel douche, papier toilette
  hair_dryer: sèche cheveux
  pets: animal, animaux, chien, chienne, chat
  smoking: fum*, tabac, cendrier, vapot*
  smoke_alarm: détecteur de fumée, extincteur
  noise: bruit, calme, fête, soirée, voisin
  visitors: visiteur, inviter, invités
  rules: règlement, règles
  cleaning: ménage, nettoy*, aspirateur, balai, serpillière
  room_service: service en chambre, service d étage
  luggage: bagage, valise, consigne
  safe: coffre, objets de valeur
  lift: ascenseur, quel étage
  accessibility: accessib*, fauteuil roulant, mobilité réduite, pmr
  reception: réception, accueil
  concierge: conciergerie
  languages: langue, parlez, parle
  payment: carte bancaire, carte de crédit, espèces, paiement, payer par, chèque
  deposit: caution, dépôt de garantie
  tax: taxe de séjour, taxe
  cancellation: annul*, rembours*
  transfer: navette, transfert, aéroport
  taxi: vtc
  public_transport: tramway, la gare, transports en commun, arrêt
  bicycles: vélo, bicyclette, trottinette
  directions: adresse, itinéraire, comment venir
  sights: visiter, musée, balade, randonnée, à voir
  health: médecin, hôpital, trousse de secours, dentiste, pansement, pharmacie
  electricity: fusible, disjoncteur, tableau électrique, prise, adaptateur, électricité
  stopcock: robinet d arrêt, couper l eau
  windows: fenêtre, volet, store, rideau
  workspace: bureau, télétravail*, imprimante
  events: réunion, événement, mariage
  post: colis, boîte aux lettres
  games: jeu, jeux, jouet, échecs
  umbrella: parapluie
  torch: lampe de poche, lampe torche, bougie
  insects: moustique*, insecte
  fuel: essence, station service
  signal: réseau mobile, capte
  lost_property: objets trouvés
  documents: passeport, pièce d identité
  invoice: facture
  blender: mixeur, presse agrumes
  toaster: grille pain
  corkscrew: tire bouchon
  table_tennis: ping pong, tennis de table
  alarm: alarme
aspects:
  time: quand, heure, horaire, midi, au plus tard, du matin, du soir
  cost: combien, coût*, prix, tarif, gratuit, payant, payer, supplément, frais
  place: où, zone, près, proche, proximité
  secret: mot de passe, code, digicode, combinaison
  reserve: réserver, à l avance
  permission: autoris*, permis, accept*, admis, interdi*, amener
  frequency: quotidien*, tous les jours, chaque jour
  kinds: quel type, quel genre
  rates: par nuit, la nuitée, prix de la nuit, dates libres, dates disponibles
  going: laisser, rendre, rester, dehors
  coming: venir, prêt
  code: code, combinaison
  password: mot de passe
