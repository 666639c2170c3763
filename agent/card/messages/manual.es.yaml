manual:
  source: "De la guía de {{.Home}}"
  source_shared: "De nuestra guía para huéspedes"
  foreign: "{{.Source}} (idioma: {{.Language}})"
  hidden: "Esta parte de la guía no está disponible para usted ahora."
