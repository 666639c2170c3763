issue:
  ask_what: "What is wrong, and where in the home?"
  ask_where: "Once you are safe, tell me the name of the home that you are in."
  propose: "Shall I report this to the team as a fault at {{.Home}}?"
  filed:
    created: "I’m sorry about that. I’ve reported it as {{.Ref}}."
    deduplicated: "This has already been reported as {{.Ref}}, so I’ve added what you said."
    escalated: "I’m sorry it isn’t fixed yet. I’ve escalated {{.Ref}}."
    reopened: "I’m sorry it isn’t fixed. I’ve reopened {{.Ref}} and escalated it."
    emergency: "I can’t call the emergency services for you. I’ve recorded this as emergency {{.Ref}}."
  call: "You can also call us:"
  fix: "Meanwhile, this may help:"
  none: "No problem has been reported for your stay. If something is wrong, tell me what."
  known: "There is an open report on this at your home: {{.Name}} ({{.Ref}})."
  gone:
    glad: "I’m glad to hear it."
    ask: "I’m glad to hear it. Shall I tell the team that {{.Issue}} needs nothing more?"
    resolved: "I’ve closed {{.Ref}}."
    noted: "I’ve noted that on {{.Ref}}. The team will close it once they have checked."
  photo:
    attached: "Thank you, I’ve added that to {{.Ref}}."
    full: "{{.Ref}} has no room for more photos."
visit:
  ask:
    book: "Shall I book the visit for {{.When}}?"
    move: "Shall I move the visit to {{.When}}?"
    cancel: "Shall I cancel the visit of {{.When}}?"
  done:
    book: "The visit is booked."
    move: "The visit has been moved."
    cancel: "The visit has been cancelled."
  standing: "A visit is already booked for this."
  ask_time: "Which of these times suits you? You can also name another.\n{{.Choices}}"
  ask_which: "Which visit do you mean?\n{{.Choices}}"
  ask_service: "Which of these would you like?\n{{.Choices}}"
  not_then: "Nobody can come then."
  taken: "I’m sorry, that time has just been taken."
  no_slots: "I have no free time to offer for that, so a person will have to arrange it."
  none: "You have no visit booked."
  gone: "That visit can no longer be arranged or changed here, so nothing has changed."
declined:
  visit: "All right, I’ve changed nothing. Tell me if another time would suit you."
button:
  visit: "Choose a time for a visit"
  move_visit: "Change the time"
  cancel_visit: "Cancel the visit"
  other_service: "Something else"
  report: "Report a problem"
