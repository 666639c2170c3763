issue:
  ask_what: "¿Qué ocurre y en qué parte de la casa?"
  ask_where: "Cuando esté a salvo, dígame el nombre de la casa en la que está."
  propose: "¿Lo comunico al equipo como avería en {{.Home}}?"
  filed:
    created: "Lo siento. Lo he comunicado con la referencia {{.Ref}}."
    deduplicated: "Esto ya estaba comunicado como {{.Ref}}, así que he añadido lo que me dice."
    escalated: "Siento que aún no esté arreglado. He dado más prioridad a {{.Ref}}."
    reopened: "Siento que no esté arreglado. He reabierto {{.Ref}} con más prioridad."
    emergency: "No puedo llamar a emergencias por usted. Lo he registrado como emergencia {{.Ref}}."
  call: "También puede llamarnos:"
  fix: "Mientras tanto, esto puede ayudar:"
  none: "No hay ninguna incidencia en su estancia. Si algo no va bien, dígame qué es."
  known: "Hay una incidencia abierta sobre esto en su alojamiento: {{.Name}} ({{.Ref}})."
  gone:
    glad: "Me alegro."
    ask: "Me alegro. ¿Aviso al equipo de que {{.Issue}} ya no necesita nada?"
    resolved: "He cierreno {{.Ref}}."
    noted: "Lo he anotado en {{.Ref}}. El equipo la cerrará cuando lo haya comprobado."
  photo:
    attached: "Gracias, lo he añadido a {{.Ref}}."
    full: "{{.Ref}} no admite más fotos."
visit:
  ask:
    book: "¿Reservo la visita para el {{.When}}?"
    move: "¿Cambio la visita al {{.When}}?"
    cancel: "¿Cancelo la visita del {{.When}}?"
  done:
    book: "La visita está reservada."
    move: "La visita se ha cambiado."
    cancel: "La visita se ha cancelado."
  standing: "Ya hay una visita reservada para esto."
  ask_time: "¿Cuál de estas horas le va bien? También puede proponer otra.\n{{.Choices}}"
  ask_which: "¿A qué visita se refiere?\n{{.Choices}}"
  ask_service: "¿Cuál de estos servicios quiere?\n{{.Choices}}"
  not_then: "A esa hora no puede ir nadie."
  taken: "Lo siento, esa hora se acaba de ocupar."
  no_slots: "No tengo ninguna hora libre que ofrecerle, así que tendrá que organizarlo una persona."
  none: "No tiene ninguna visita reservada."
  gone: "Esa visita ya no se puede concertar ni cambiar aquí, así que todo sigue igual."
declined:
  visit: "De acuerdo, no he cambiado nada. Dígame si le va bien otra hora."
button:
  visit: "Elegir hora para una visita"
  move_visit: "Cambiar la hora"
  cancel_visit: "Cancelar la visita"
  other_service: "Otra cosa"
  report: "Comunicar un problema"
