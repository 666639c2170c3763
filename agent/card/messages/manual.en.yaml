manual:
  source: "From the guide to {{.Home}}"
  source_shared: "From our guide for guests"
  foreign: "{{.Source}} (written in {{.Language}})"
  hidden: "This part of the guide is not available to you now."
