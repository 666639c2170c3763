chat:
  automated: Assistente automático
  disclosure: Assistente automático. Peça para falar com uma pessoa quando quiser.
  person: Está a falar com alguém da equipa.
  team: Equipa de {{.Operator}}
  you: Você
  hello: Como podemos ajudar?
  intro: Encontre uma casa, reserve-a ou peça ajuda com uma estadia. Escreva por palavras suas.
  intro_home: Pergunte o que quiser sobre {{.Home}}, por palavras suas.
  write: Escreva uma mensagem
  send: Enviar
  working: Um momento
  reviewed: Alguém da equipa vai rever a resposta antes de a receber.
  earlier: Mensagens anteriores
  latest: Últimas mensagens
  conversation: Conversa
  forget: Terminar esta conversa
  forget_confirm: Terminar a conversa e a sessão neste dispositivo? As suas reservas mantêm-se.
  too_long: Uma mensagem pode ter {{.Limit}} caracteres. Encurte-a, por favor.
  unreadable: A mensagem está vazia ou não pode ser lida.
  unsent: A sua mensagem não foi enviada. Tente novamente.
  view: Ver a casa
  photo: Foto
  attach: Adicionar uma foto
  detach: Remover a foto
  photo_large: 'A foto não foi incluída: tem mais de 15 MB ou 50 megapíxeis.'
  photo_unreadable: 'O ficheiro não foi incluído: não é uma foto JPEG, PNG, WebP ou GIF.'
  photo_unwanted: 'A foto não foi incluída: de momento não podemos aceitar mais.'
say:
  homes: Que casas têm?
  mine: Já tenho uma reserva
  free: Está livre no próximo fim de semana para 2?
  parking: Há estacionamento?
  pets: Posso levar um cão?
  door: Como entro na casa?
  wifi: Qual é a palavra-passe do Wi-Fi?
  checkout: A que horas é o check-out?
