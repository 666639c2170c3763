manual:
  source: "Aus der Gästemappe von {{.Home}}"
  source_shared: "Aus unserer Gästemappe"
  foreign: "{{.Source}} (Sprache: {{.Language}})"
  hidden: "Dieser Teil der Gästemappe ist für Sie gerade nicht verfügbar."
