issue:
  ask_what: "Was ist nicht in Ordnung, und wo in der Unterkunft?"
  ask_where: "Wenn Sie in Sicherheit sind, nennen Sie mir den Namen der Unterkunft."
  propose: "Soll ich das dem Team als Mangel in {{.Home}} melden?"
  filed:
    created: "Das tut mir leid. Ich habe es unter {{.Ref}} gemeldet."
    deduplicated: "Das wurde bereits unter {{.Ref}} gemeldet. Ich habe Ihre Nachricht ergänzt."
    escalated: "Es tut mir leid, dass es noch nicht behoben ist. Ich habe {{.Ref}} eskaliert."
    reopened: "Es tut mir leid, dass es nicht behoben ist. Ich habe {{.Ref}} wieder geöffnet und eskaliert."
    emergency: "Ich kann den Notruf nicht für Sie wählen. Ich habe es als Notfall {{.Ref}} erfasst."
  call: "Sie können uns auch anrufen:"
  fix: "Bis dahin hilft vielleicht das:"
  none: "Für Ihren Aufenthalt wurde kein Problem gemeldet. Wenn etwas nicht stimmt, sagen Sie mir, was."
  known: "Dazu gibt es in Ihrer Unterkunft eine offene Meldung: {{.Name}} ({{.Ref}})."
  gone:
    glad: "Das freut mich."
    ask: "Das freut mich. Soll ich dem Team sagen, dass {{.Issue}} erledigt ist?"
    resolved: "Ich habe {{.Ref}} geschlossen."
    noted: "Ich habe es bei {{.Ref}} vermerkt. Das Team schließt die Meldung nach der Prüfung."
  photo:
    attached: "Danke, ich habe es zu {{.Ref}} hinzugefügt."
    full: "Zu {{.Ref}} passen keine weiteren Fotos."
visit:
  ask:
    book: "Soll ich den Termin für {{.When}} buchen?"
    move: "Soll ich den Termin auf {{.When}} verlegen?"
    cancel: "Soll ich den Termin am {{.When}} absagen?"
  done:
    book: "Der Termin ist gebucht."
    move: "Der Termin wurde verlegt."
    cancel: "Der Termin wurde abgesagt."
  standing: "Dafür ist bereits ein Termin gebucht."
  ask_time: "Welche dieser Zeiten passt Ihnen? Sie können auch eine andere nennen.\n{{.Choices}}"
  ask_which: "Welchen Termin meinen Sie?\n{{.Choices}}"
  ask_service: "Welche dieser Leistungen möchten Sie?\n{{.Choices}}"
  not_then: "Zu dieser Zeit kann niemand kommen."
  taken: "Dieser Termin wurde leider gerade vergeben."
  no_slots: "Ich kann dafür keine freie Zeit anbieten, das muss jemand vom Team vereinbaren."
  none: "Sie haben keinen Termin gebucht."
  gone: "Dieser Termin lässt sich hier nicht mehr vereinbaren oder ändern. Es bleibt alles, wie es ist."
declined:
  visit: "In Ordnung, ich habe nichts geändert. Sagen Sie mir, wenn eine andere Zeit passt."
button:
  visit: "Termin wählen"
  move_visit: "Zeit ändern"
  cancel_visit: "Termin absagen"
  other_service: "Etwas anderes"
  report: "Problem melden"
