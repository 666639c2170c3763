problem:
  what: "O que se passa, e onde?"
  photos: "Fotografias, se ajudarem"
  send: "Enviar"
  danger: "Se alguém correr perigo, ligue primeiro para a emergência."
  services: "Serviços adicionais"
  book: "Escolher hora"
