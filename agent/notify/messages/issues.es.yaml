issue:
  subject: "Novedades sobre {{.Ref}} en {{.Home}}"
visit:
  reminder: "Le recordamos su visita: {{.When}}"
  cancelled: "Hemos tenido que cancelar su visita: {{.When}}"
inbox:
  returned: "Lo siento, nadie ha podido responderle todavía. El equipo sigue teniendo su mensaje. Mientras tanto, vuelvo a atenderle yo, el asistente automático."
  subject: "{{.Operator}} le ha respondido"
  link: "Para ver toda la conversación, abra esto en el dispositivo desde el que escribió:"
