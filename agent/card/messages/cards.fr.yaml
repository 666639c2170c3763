nights:
  one: "{{.Count}} nuit"
  other: "{{.Count}} nuits"
guests:
  one: "{{.Count}} personne"
  other: "{{.Count}} personnes"
home:
  studio: "studio"
  bedrooms:
    one: "{{.Count}} chambre"
    other: "{{.Count}} chambres"
  sleeps: "pour {{.Count}}"
  from: "à partir de {{.Price}} la nuit"
  times: "Arrivée à partir de {{.In}}, départ avant {{.Out}}"
option:
  total: "{{.Price}} au total"
  shared: "En commun : {{.Amenities}}"
  choose: "Choisir"
line:
  nights: "{{.Nights}} × {{.Unit}}"
  extra_guests: "Personnes supplémentaires, {{.Count}} × {{.Unit}}"
  cleaning: "Ménage"
  tax: "Taxes"
  tourist_tax: "Taxe de séjour, {{.Count}} × {{.Unit}}"
  change_fee: "Frais de modification tardive"
  total: "Total"
offer:
  title:
    book: "{{.Home}}, {{.City}}"
    change: "Modification de la réservation {{.Code}}, {{.Home}}"
    cancel: "Annulation de la réservation {{.Code}}, {{.Home}}"
  fee: "Frais d’annulation"
  instead_of: "Au lieu de"
  difference: "Différence"
  none: "aucune"
  more: "{{.Price}} de plus"
  less: "{{.Price}} de moins"
  "yes":
    book: "Confirmer"
    change: "Confirmer la modification"
    cancel: "Annuler le séjour"
    visit: "Confirmer"
  "no": "Non, merci"
  checkout: "Ou réservez sur cette page"
policy:
  free: "Annulation gratuite jusqu’à l’arrivée."
  until: "Annulation gratuite jusqu’au {{.Day}}. Ensuite, les frais sont de {{.Percent}} % du total."
  late: "L’annulation coûte {{.Percent}} % du total."
stay:
  title: "{{.Home}}, {{.City}} · réservation {{.Code}}"
  cancelled: "{{.Home}}, {{.City}} · réservation {{.Code}}, annulée"
  booked_on: "Réservé sur"
  paid: "Payé"
  due: "Reste à payer"
  refund: "Remboursement dû"
door:
  code: "Votre code d’entrée"
  hidden: "Le code d’entrée n’est affiché que pendant le séjour."
