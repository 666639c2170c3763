reminders:
  title: "Recordatorios por correo"
  wanted: "{{.Operator}} te envía recordatorios sobre tus estancias. Puedes desactivarlos; seguiremos avisándote cuando se haga, cambie o cancele una reserva."
  stopped: "Ya no recibirás recordatorios por correo de {{.Operator}}."
  stop: "Desactivar los recordatorios"
  resume: "Volver a recibirlos"
