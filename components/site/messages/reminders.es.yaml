reminders:
  title: "Recordatorios por correo"
  wanted: "{{.Operator}} le envía recordatorios sobre sus estancias. Puede desactivarlos; seguiremos avisándole cuando se haga, cambie o cancele una reserva."
  stopped: "Ya no recibirá recordatorios por correo de {{.Operator}}."
  stop: "Desactivar los recordatorios"
  resume: "Volver a recibirlos"
