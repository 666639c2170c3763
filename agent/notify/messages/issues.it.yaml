issue:
  subject: "Novità su {{.Ref}} a {{.Home}}"
visit:
  reminder: "Promemoria della sua visita: {{.When}}"
  cancelled: "Abbiamo dovuto annullare la sua visita: {{.When}}"
inbox:
  returned: "Mi dispiace, nessuno ha ancora potuto risponderle. Il team ha ancora il suo messaggio. Nel frattempo posso aiutarla di nuovo io, l’assistente automatico."
  subject: "{{.Operator}} le ha risposto"
  link: "Per vedere l’intera conversazione, apra questo link sul dispositivo da cui ha scritto:"
