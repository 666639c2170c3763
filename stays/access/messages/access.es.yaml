code:
  subject: "{{.Code}} es su código para {{.Operator}}"
  text: |
    Su código es {{.Code}}. Sirve una sola vez y durante {{.Minutes}} minutos.

    Escríbalo solo donde lo ha pedido, en la web de {{.Operator}}. Si no ha pedido ningún código, puede ignorar este correo.
