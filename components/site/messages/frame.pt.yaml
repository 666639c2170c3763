nav:
  skip: Ir para o conteúdo
  homes: Casas
  stay: A minha estadia
  chat: Chat
  language: Idioma
  team: Acesso da equipa
  close: Fechar
  earlier: Anterior
  later: Seguinte
contact:
  call: Ligar
  write: Enviar e-mail
  chat: Falar connosco
field:
  place: Onde
  check_in: Entrada
  check_out: Saída
  guests: Hóspedes
  name: Nome completo
  email: Endereço de e-mail
  phone: Telefone (opcional)
  code: Código de seis dígitos
count:
  guests:
    one: '{{.Count}} hóspede'
    other: '{{.Count}} hóspedes'
  nights:
    one: '{{.Count}} noite'
    other: '{{.Count}} noites'
  bedrooms:
    one: '{{.Count}} quarto'
    other: '{{.Count}} quartos'
  homes:
    one: '{{.Count}} casa'
    other: '{{.Count}} casas'
  studio: Estúdio
offline: Sem ligação. Tente novamente.
failure:
  title: Não foi possível
  not_found: Não há nada neste endereço. A ligação pode estar incompleta ou já não ser válida.
  too_many: Houve demasiadas tentativas. Aguarde um pouco ou contacte-nos.
  conflict: Algo mudou entretanto. Volte a carregar a página.
  too_large: É demasiado grande para enviar. Tente uma foto mais pequena ou um texto mais curto.
  busy: Estamos com muita procura neste momento. Tente novamente daqui a pouco.
  internal: Algo correu mal do nosso lado. Tente novamente ou contacte-nos.
check:
  dates: Indique uma data de entrada e outra de saída.
  name: Indique o seu nome, com 200 caracteres no máximo.
  email: Isso não é um endereço de e-mail. Escreva-o como nome@example.com.
  phone: Esse número de telefone é demasiado longo.
code:
  title: Veja o seu e-mail
  again: Enviar novo código
  missing: Não chegou ou o endereço está errado?
  wrong: Esse não é o código que enviámos. Tente novamente.
  locked: O código foi bloqueado após cinco tentativas erradas. Peça um novo.
  expired: O código expirou. Peça um novo.
