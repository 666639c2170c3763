manual:
  source: "Extrait du guide de {{.Home}}"
  source_shared: "Extrait de notre guide d’accueil"
  foreign: "{{.Source}} (langue : {{.Language}})"
  hidden: "Cette partie du guide ne vous est pas accessible pour le moment."
