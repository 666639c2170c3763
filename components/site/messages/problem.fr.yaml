problem:
  what: "Qu’est-ce qui ne va pas, et où ?"
  photos: "Des photos, si elles sont utiles"
  send: "Envoyer le signalement"
  danger: "Si quelqu’un est en danger, appelez d’abord les secours."
  services: "Services supplémentaires"
  book: "Choisir l’heure"
