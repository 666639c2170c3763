problem:
  what: "¿Qué ocurre y dónde?"
  photos: "Fotos, si ayudan"
  send: "Enviar el aviso"
  danger: "Si alguien corre peligro, llame primero a emergencias."
  services: "Servicios adicionales"
  book: "Elegir hora"
