manual:
  source: "Dalla guida di {{.Home}}"
  source_shared: "Dalla nostra guida per gli ospiti"
  foreign: "{{.Source}} (lingua: {{.Language}})"
  hidden: "Questa parte della guida al momento non è disponibile per lei."
