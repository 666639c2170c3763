code:
  subject: "{{.Code}} è il suo codice per {{.Operator}}"
  text: |
    Il suo codice è {{.Code}}. Vale una sola volta, per {{.Minutes}} minuti.

    Lo inserisca solo dove lo ha richiesto, sul sito di {{.Operator}}. Se non ha richiesto alcun codice, può ignorare questa e-mail.
