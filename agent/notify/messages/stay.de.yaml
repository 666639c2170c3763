mail:
  hello: "Guten Tag,"
  hello_name: "Guten Tag {{.Name}},"
  link: "Die Seite zu Ihrem Aufenthalt, mit Zugang, Gästemappe und Chat:"
  stop: "Diese Erinnerungen abbestellen:"
confirmation:
  subject: "Ihr Aufenthalt ist bestätigt: {home}"
  body: "Vielen Dank für Ihre Buchung bei {operator}. Wir freuen uns auf Ihre Ankunft am {check_in}."
changed:
  subject: "Ihre Buchung wurde geändert: {home}"
  body: "Ihre Buchung wurde geändert. Dies ist der neue Stand."
cancelled:
  subject: "Ihre Buchung ist storniert: {home}"
  body: "Ihre Buchung wurde storniert. Wir hoffen, Sie ein andermal begrüßen zu dürfen."
before_arrival:
  subject: "Bis bald in {city}"
  body: "Ihr Aufenthalt beginnt am {check_in}. Check-in ist ab {check_in_time} Uhr. Wenn Sie vor der Anreise eine Frage haben, stellen Sie sie einfach im Chat."
arrival_day:
  subject: "Heute reisen Sie an: {home}"
  body: "Willkommen in {city}. Sie können heute ab {check_in_time} Uhr einchecken. Wie Sie hineinkommen, steht auf der Seite zu Ihrem Aufenthalt. Gute Reise."
before_checkout:
  subject: "Ihre Abreise: {home}"
  body: "Wir hoffen, es gefällt Ihnen bei uns. Check-out ist am {check_out} bis {check_out_time} Uhr. Vielen Dank für Ihren Aufenthalt."
asked:
  subject: "Eine Anfrage zu Ihrer Buchung: {{.Home}}"
  change: "Wir wurden gebeten, Ihre Buchung ({{.Home}}) auf {{.Dates}} zu ändern. Nichts ändert sich, bis unser Team zustimmt. Wenn das nicht Sie waren, antworten Sie bitte auf diese E-Mail."
  cancel: "Wir wurden gebeten, Ihre Buchung ({{.Home}}, {{.Dates}}) zu stornieren. Nichts ändert sich, bis unser Team zustimmt. Wenn das nicht Sie waren, antworten Sie bitte auf diese E-Mail."
approved:
  book: "Unser Team hat Ihre Buchung bestätigt: {{.Home}}, {{.Dates}}."
  change: "Unser Team hat der Änderung zugestimmt. Ihre Buchung ({{.Home}}) gilt jetzt für {{.Dates}}."
  cancel: "Unser Team hat Ihre Buchung ({{.Home}}) wie gewünscht storniert."
refused:
  subject: "Zu Ihrer Anfrage: {{.Home}}"
  book: "Leider können wir Ihre Buchung ({{.Home}}, {{.Dates}}) nicht annehmen. Es wurde nichts gebucht."
  change: "Leider können wir Ihre Buchung ({{.Home}}) nicht auf {{.Dates}} ändern. Sie bleibt, wie sie war."
  cancel: "Unser Team hat Ihre Buchung ({{.Home}}) nicht storniert. Sie bleibt, wie sie war."
