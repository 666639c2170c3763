code:
  subject: "{{.Code}} ist Ihr Code für {{.Operator}}"
  text: |
    Ihr Code lautet {{.Code}}. Er gilt einmal und {{.Minutes}} Minuten lang.

    Geben Sie ihn nur dort ein, wo Sie ihn angefordert haben: auf der Website von {{.Operator}}. Falls Sie keinen Code angefordert haben, können Sie diese E-Mail ignorieren.
