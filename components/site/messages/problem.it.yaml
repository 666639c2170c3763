problem:
  what: "Che cosa non va, e dove?"
  photos: "Foto, se sono utili"
  send: "Invia la segnalazione"
  danger: "Se qualcuno è in pericolo, chiami prima i soccorsi."
  services: "Servizi extra"
  book: "Scegli l’orario"
