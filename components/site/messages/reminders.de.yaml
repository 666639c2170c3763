reminders:
  title: "Erinnerungen per E-Mail"
  wanted: "{{.Operator}} schickt Ihnen Erinnerungen zu Ihren Aufenthalten. Sie können sie abbestellen; über Buchungen, Änderungen und Stornierungen informieren wir Sie weiterhin."
  stopped: "Sie erhalten von {{.Operator}} keine Erinnerungen per E-Mail mehr."
  stop: "Erinnerungen abbestellen"
  resume: "Wieder erhalten"
