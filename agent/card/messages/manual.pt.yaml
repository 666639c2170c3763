manual:
  source: "Do guia de {{.Home}}"
  source_shared: "Do nosso guia para hóspedes"
  foreign: "{{.Source}} (idioma: {{.Language}})"
  hidden: "Esta parte do guia não está disponível para si neste momento."
