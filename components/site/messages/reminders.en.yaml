reminders:
  title: "Reminders by mail"
  wanted: "{{.Operator}} mails you reminders around your stays. You can stop them; you will still be told when a booking is made, changed or cancelled."
  stopped: "You will get no more reminders by mail from {{.Operator}}."
  stop: "Stop the reminders"
  resume: "Send them again"
