code:
  subject: "{{.Code}} is your code for {{.Operator}}"
  text: |
    Your code is {{.Code}}. It works once, for {{.Minutes}} minutes.

    Type it only where you asked for it, on the site of {{.Operator}}. If you did not ask for a code, you can ignore this mail.
