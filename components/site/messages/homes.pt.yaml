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
