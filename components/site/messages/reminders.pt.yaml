reminders:
  title: "Lembretes por email"
  wanted: "{{.Operator}} envia-lhe lembretes sobre as suas estadias. Pode desativá-los; continuaremos a avisar quando uma reserva for feita, alterada ou cancelada."
  stopped: "Não receberá mais lembretes por email de {{.Operator}}."
  stop: "Desativar os lembretes"
  resume: "Voltar a receber"
