front:
  title: Comme chez vous à {{.Places}}
  title_plain: Trouvez votre logement
  lead: Réservez en direct avec {{.Operator}}. Dites-nous ce que vous cherchez et voyez ce qui est libre, au prix final.
  example: '{{.Place}} le week-end prochain pour 2'
  ask: Demander
  ask_label: Que cherchez-vous ?
  anywhere: Partout
  search: Rechercher
  all: Voir tous les logements
  none: Aucun logement ne correspond
  none_text: Essayez d’autres dates ou un autre lieu, ou demandez dans le chat les dates libres les plus proches.
  empty: Aucun logement pour l’instant
price:
  from: dès
  night: la nuit
  in_all: au total
  total: Total
home:
  photo: Photo {{.Number}} de {{.Home}}
  photos: Photos
  amenities: Équipements
  know: Bon à savoir
  availability: Disponibilités
  from_time: à partir de {{.Time}}
  until_time: avant {{.Time}}
  shortest: Séjour minimum
  ask: Poser une question
  check: Voir le prix
  reserve: Réserver
  choose: Choisir les dates
  not_yet: Rien n’est encore réservé ni débité.
calendar:
  arrival: Choisissez le jour d’arrivée.
  departure: Choisissez maintenant le jour du départ.
  taken: indisponible
  clear: Effacer les dates
  rates: Prix par nuit, hors frais et taxes.
obstacle:
  taken: Certaines de ces nuits sont prises.
  in_the_past: Ces dates sont passées.
  too_far_ahead: On peut réserver jusqu’à {{.Limit}} mois à l’avance.
  ends_before_start: Le départ doit être après l’arrivée.
  too_short: Le séjour minimum à ces dates est de {{.Limit}} nuits.
  too_long: Le séjour maximum est de {{.Limit}} nuits.
  too_many_guests: 'C’est trop de voyageurs : il y a de la place pour {{.Limit}}.'
  unlisted: Ce logement ne prend pas de réservations.
amenity:
  air conditioning: Climatisation
  balcony: Balcon
  barbecue: Barbecue
  bicycles: Vélos
  cot: Lit bébé
  desk: Bureau
  dishwasher: Lave-vaisselle
  dryer: Sèche-linge
  fireplace: Cheminée
  garden: Jardin
  heating: Chauffage
  kitchen: Cuisine
  lift: Ascenseur
  parking: Parking
  pets: Animaux acceptés
  pool: Piscine
  terrace: Terrasse
  tv: Télévision
  washer: Lave-linge
  wifi: Wi-Fi
