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
