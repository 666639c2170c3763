problem:
  what: "Was ist nicht in Ordnung, und wo?"
  photos: "Fotos, falls sie helfen"
  send: "Meldung senden"
  danger: "Wenn jemand in Gefahr ist, wählen Sie zuerst den Notruf."
  services: "Zusätzliche Leistungen"
  book: "Zeit wählen"
