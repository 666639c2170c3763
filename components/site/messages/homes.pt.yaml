front:
  title: A sua própria casa em {{.Places}}
  title_plain: Encontre onde ficar
  lead: Reserve diretamente com {{.Operator}}. Diga-nos o que procura e veja o que está livre, com o preço final.
  example: '{{.Place}} no próximo fim de semana para 2'
  ask: Perguntar
  ask_label: O que procura?
  anywhere: Qualquer lugar
  search: Pesquisar
  all: Ver todas as casas
  none: Nenhuma casa corresponde
  none_text: Tente outras datas ou outro lugar, ou pergunte no chat pelas datas livres mais próximas.
  empty: Ainda não há casas publicadas
price:
  from: desde
  night: por noite
  in_all: no total
  total: Total
home:
  photo: Foto {{.Number}} de {{.Home}}
  photos: Fotos
  amenities: O que vai encontrar
  know: Bom saber
  availability: Disponibilidade
  from_time: a partir das {{.Time}}
  until_time: até às {{.Time}}
  shortest: Estadia mínima
  ask: Perguntar sobre esta casa
  check: Ver o preço
  reserve: Reservar
  choose: Escolher datas
  not_yet: Ainda nada é reservado nem cobrado.
calendar:
  arrival: Escolha o dia de chegada.
  departure: Agora escolha o dia de saída.
  taken: indisponível
  clear: Limpar datas
  rates: Preços por noite, sem taxas nem impostos.
obstacle:
  taken: Algumas dessas noites estão ocupadas.
  in_the_past: Essas datas já passaram.
  too_far_ahead: Pode reservar com até {{.Limit}} meses de antecedência.
  ends_before_start: A saída tem de ser depois da entrada.
  too_short: A estadia mínima nessas datas é de {{.Limit}} noites.
  too_long: A estadia máxima é de {{.Limit}} noites.
  too_many_guests: 'São demasiados hóspedes: há lugar para {{.Limit}}.'
  unlisted: Esta casa não aceita reservas.
amenity:
  air conditioning: Ar condicionado
  balcony: Varanda
  barbecue: Churrasqueira
  bicycles: Bicicletas
  cot: Berço
  desk: Secretária
  dishwasher: Máquina da loiça
  dryer: Máquina de secar
  fireplace: Lareira
  garden: Jardim
  heating: Aquecimento
  kitchen: Cozinha
  lift: Elevador
  parking: Estacionamento
  pets: Aceita animais
  pool: Piscina
  terrace: Terraço
  tv: Televisão
  washer: Máquina da roupa
  wifi: Wi-Fi
