ask:
  dates: "Quelles dates souhaitez-vous ?"
  dates_in: "Quels jours d’arrivée et de départ souhaitez-vous en {{.Month}} ?"
  dates_at: "Quelles dates souhaitez-vous pour {{.Home}} ?"
  other_dates: "Quelles autres dates vous conviendraient ?"
  check_in: "Quel jour souhaitez-vous arriver ?"
  check_out: "Arrivée le {{.Day}}. Combien de nuits resterez-vous ?"
  party: "Combien serez-vous, enfants compris ?"
  smaller_party: "Notre plus grand logement y accueille {{.Limit}} personnes : à {{.Guests}}, il en faudrait plusieurs. Dites-moi combien partageront le premier, ou demandez à l’équipe de s’en charger."
  place: "Nous avons des logements à {{.Places}}. Où souhaitez-vous séjourner ?"
  place_among: "Nous avons des logements dans {{.Count}} villes, dont {{.Places}}. Où souhaitez-vous séjourner ?"
  only_city: "Tous nos logements sont à {{.Place}}. Dois-je y chercher ?"
  option: "Lequel préférez-vous ?"
  this_one: "Celui-ci vous convient-il ?"
  which_date: "Voulez-vous dire le {{.Choices}} ?"
  nearest: "Les dates libres les plus proches sont {{.Choices}}. L’une d’elles vous convient-elle ?"
  nearest_one: "Les dates libres les plus proches sont {{.Dates}}. Dois-je les regarder ?"
  which_home: "De quel logement parlez-vous ?"
  which_home_of: "De quel logement parlez-vous : {{.Choices}} ?"
  exact_days: "Quel jour arriveriez-vous, et quel jour repartiriez-vous ?"
dates:
  impossible: "La date « {{.Date}} » n’existe pas."
place:
  unknown: "Nous n’avons pas de logement à cet endroit."
  unknown_named: "Nous n’avons pas de logement à {{.Place}}."
search:
  found:
    one: "Un logement est libre."
    other: "{{.Count}} logements sont libres."
  found_in:
    one: "Un logement est libre à {{.Place}}."
    other: "{{.Count}} logements sont libres à {{.Place}}."
  none: "Je n’ai rien pour {{.Trip}}."
  no_homes: "Il n’y a pas encore de logement à réserver."
  no_amenity: "Aucun des logements libres n’indique « {{.Amenity}} » ; voici donc ce qu’il y a."
  no_bedrooms: "Aucun logement libre n’a {{.Count}} chambres ; voici ce qu’il y a."
  over_budget: "Rien n’entre dans votre budget à ces dates. Voici ce qui s’en approche le plus."
  own_stay: "Vous avez déjà {{.Home}} pour {{.Dates}} (réservation {{.Code}})."
  no_more: "C’est tout pour ces dates."
  cheapest_first: "Le prix le plus bas vient en premier. D’autres dates ou une autre ville peuvent coûter moins cher."
  started_over: "Recommençons."
  no_such_option: "Il n’y a pas d’option {{.Ordinal}} dans cette liste, qui en compte {{.Count}}."
  no_such_search: "Je ne trouve pas cette liste dans notre conversation. Donnez-moi les dates et je regarde."
  no_such_home: "Nous n’avons aucun logement de ce nom."
  earlier: "Voici cette liste, telle qu’elle était. Je vérifierai le calendrier et le prix quand vous choisirez."
browse:
  no_amenity: "Aucun de nos logements là-bas n’indique « {{.Amenity}} »."
  with_amenity: "Ces logements indiquent « {{.Amenity}} » :"
  no_more: "Vous pouvez voir tous nos logements sur le site."
listing:
  has: "L’annonce de {{.Home}} indique : {{.Amenity}}."
  these_have: "Vous trouverez « {{.Amenity}} » à {{.Homes}}."
  none_have: "Aucun de ceux-ci n’indique « {{.Amenity}} ». J’en cherche qui le proposent ?"
  that: "cela"
policy:
  days: "{{.Home}} : annulation gratuite jusqu’à {{.Days}} jours avant l’arrivée. Ensuite, les frais sont de {{.Percent}} % du total."
price:
  totals: "Chaque prix est le total pour tout le groupe et tout le séjour, ménage et taxes éventuels compris."
  from: "{{.Home}} est à partir de {{.Amount}} la nuit. Avec vos dates, je vous donne le total exact, frais et taxes compris."
minimum:
  at: "Le séjour minimum à {{.Home}} est de {{.Nights}}. Il peut varier selon la saison."
  least: "On peut séjourner à partir de {{.Nights}}. Certains logements et saisons demandent plus, et je ne montre que ce qui convient à vos dates."
common:
  times: "L’arrivée se fait à partir de {{.In}} et le départ avant {{.Out}}."
