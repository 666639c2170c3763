code:
  subject: "{{.Code}} é o seu código para {{.Operator}}"
  text: |
    O seu código é {{.Code}}. Só serve uma vez, durante {{.Minutes}} minutos.

    Escreva-o apenas onde o pediu, no site de {{.Operator}}. Se não pediu nenhum código, pode ignorar este e-mail.
