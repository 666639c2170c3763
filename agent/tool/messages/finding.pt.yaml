ask:
  dates: "Que datas prefere?"
  dates_in: "Em que dias de {{.Month}} quer chegar e sair?"
  dates_at: "Que datas prefere em {{.Home}}?"
  other_dates: "Que outras datas lhe convêm?"
  check_in: "Em que dia quer chegar?"
  check_out: "Chegada: {{.Day}}. Quantas noites vai ficar?"
  party: "Quantas pessoas são, incluindo crianças?"
  smaller_party: "O nosso maior alojamento aí é para {{.Limit}}, por isso {{.Guests}} pessoas precisariam de mais de um. Diga-me quantas ficam no primeiro, ou peça à equipa que trate disso."
  place: "Temos alojamentos em {{.Places}}. Onde gostaria de ficar?"
  place_among: "Temos alojamentos em {{.Count}} locais, entre eles {{.Places}}. Onde gostaria de ficar?"
  only_city: "Todos os nossos alojamentos ficam em {{.Place}}. Procuro lá?"
  option: "Qual prefere?"
  this_one: "Quer este?"
  which_date: "Refere-se a {{.Choices}}?"
  nearest: "As datas livres mais próximas são {{.Choices}}. Alguma lhe serve?"
  nearest_one: "As datas livres mais próximas são {{.Dates}}. Quer que as veja?"
  which_home: "A que alojamento se refere?"
  which_home_of: "A que alojamento se refere: {{.Choices}}?"
  exact_days: "Em que dia chegaria e em que dia sairia?"
dates:
  impossible: "A data «{{.Date}}» não existe."
place:
  unknown: "Não temos alojamentos aí."
  unknown_named: "Não temos alojamentos em {{.Place}}."
search:
  found:
    one: "Há um alojamento livre."
    other: "Há {{.Count}} alojamentos livres."
  found_in:
    one: "Há um alojamento livre em {{.Place}}."
    other: "Há {{.Count}} alojamentos livres em {{.Place}}."
  none: "Não tenho nada para {{.Trip}}."
  no_homes: "Ainda não há alojamentos para reservar."
  no_amenity: "Nenhuma das casas livres indica «{{.Amenity}}», por isso mostro o que há."
  no_bedrooms: "Nenhum dos alojamentos livres tem {{.Count}} quartos; eis o que há."
  over_budget: "Não há nada dentro do seu orçamento nessas datas. Isto é o que mais se aproxima."
  own_stay: "Já tem {{.Home}} para {{.Dates}} (reserva {{.Code}})."
  no_more: "É tudo o que há para essas datas."
  cheapest_first: "O preço mais baixo vem primeiro. Outras datas ou outra cidade podem custar menos."
  started_over: "Vamos recomeçar."
  no_such_option: "Não há opção {{.Ordinal}} nessa lista, que tem {{.Count}}."
  no_such_search: "Não encontro essa lista na nossa conversa. Diga-me as datas e eu procuro."
  no_such_home: "Não temos nenhum alojamento com esse nome."
  earlier: "Aqui está essa lista, como estava. Verifico o calendário e o preço quando escolher."
browse:
  no_amenity: "Nenhuma das nossas casas aí indica «{{.Amenity}}»."
  with_amenity: "Estas casas indicam «{{.Amenity}}»:"
  no_more: "Pode ver todos os nossos alojamentos no site."
listing:
  has: "O anúncio de {{.Home}} inclui: {{.Amenity}}."
  these_have: "Encontra «{{.Amenity}}» em {{.Homes}}."
  none_have: "Nenhuma destas indica «{{.Amenity}}». Procuro outras que tenham?"
  that: "isso"
policy:
  days: "{{.Home}}: cancelamento gratuito até {{.Days}} dias antes da chegada. Depois, a taxa é de {{.Percent}}% do total."
price:
  totals: "Cada preço é o total para todo o grupo e toda a estadia, com a limpeza e as taxas que houver."
  from: "{{.Home}} custa a partir de {{.Amount}} por noite. Com as suas datas dou-lhe o total exato, com taxas e impostos."
minimum:
  at: "A estadia mínima em {{.Home}} é de {{.Nights}}. Pode variar com a época."
  least: "Há estadias a partir de {{.Nights}}. Algumas casas e épocas pedem mais, e só mostro o que serve para as suas datas."
common:
  times: "O check-in é a partir das {{.In}} e o check-out até às {{.Out}}."
