pay:
  link: "Payer par carte"
  to_book: "Il reste une étape : le séjour sera réservé une fois {{.Amount}} payés. Commencez dans les 15 minutes, pendant que je garde les nuits."
  not_yet: "Aucun paiement n’est encore enregistré, le séjour n’est donc pas réservé. Il reste {{.Amount}} à payer. Si vous venez de payer, je le confirmerai ici dès réception."
  balance: "Il reste {{.Amount}} à payer. Vous pouvez régler sur la page de votre séjour."
