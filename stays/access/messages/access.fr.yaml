code:
  subject: "{{.Code}} est votre code pour {{.Operator}}"
  text: |
    Votre code est {{.Code}}. Il ne sert qu’une fois, pendant {{.Minutes}} minutes.

    Saisissez-le uniquement là où vous l’avez demandé, sur le site de {{.Operator}}. Si vous n’avez rien demandé, ignorez ce message.
