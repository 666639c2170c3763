pay:
  link: "Pay by card"
  to_book: "One step is left: the stay is booked once you have paid {{.Amount}}. Please start within 15 minutes, while I hold the nights."
  not_yet: "No payment is on our records yet, so the stay is not booked. {{.Amount}} is to pay. If you have just paid, I will confirm here when it arrives."
  balance: "{{.Amount}} is still to pay. You can pay it on your stay’s page."
