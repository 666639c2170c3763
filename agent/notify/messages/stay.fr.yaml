mail:
  hello: "Bonjour,"
  hello_name: "Bonjour {{.Name}},"
  link: "La page de votre séjour, avec l’accès, le guide et le chat :"
  stop: "Pour ne plus recevoir ces rappels :"
confirmation:
  subject: "Votre séjour à {home} est confirmé"
  body: "Merci d’avoir réservé auprès de {operator}. Nous vous attendons à {home} le {check_in}."
changed:
  subject: "Votre séjour à {home} a été modifié"
  body: "Votre réservation a été modifiée. La voici à jour."
cancelled:
  subject: "Votre séjour à {home} est annulé"
  body: "Votre réservation a été annulée. Nous espérons vous accueillir une autre fois."
before_arrival:
  subject: "À bientôt à {city}"
  body: "Votre séjour à {home} commence le {check_in}. L’arrivée se fait à partir de {check_in_time}. Une question avant de partir ? Posez-la dans le chat."
arrival_day:
  subject: "Aujourd’hui : votre séjour à {home}"
  body: "Bienvenue à {city}. Vous pouvez arriver à {home} aujourd’hui à partir de {check_in_time}. La page de votre séjour explique comment entrer. Bon voyage."
before_checkout:
  subject: "Votre départ de {home}"
  body: "Nous espérons que vous profitez de {home}. Le départ est le {check_out}, avant {check_out_time}. Merci d’avoir séjourné chez nous."
asked:
  subject: "Une demande concernant votre séjour à {{.Home}}"
  change: "On nous a demandé de modifier votre séjour à {{.Home}} : {{.Dates}}. Rien ne change tant que notre équipe ne l’a pas validé. Si ce n’était pas vous, répondez à ce message."
  cancel: "On nous a demandé d’annuler votre séjour à {{.Home}}, {{.Dates}}. Rien ne change tant que notre équipe ne l’a pas validé. Si ce n’était pas vous, répondez à ce message."
approved:
  book: "Notre équipe a validé votre réservation : {{.Home}}, {{.Dates}}."
  change: "Notre équipe a validé la modification. Votre séjour à {{.Home}} : {{.Dates}}."
  cancel: "Notre équipe a annulé votre séjour à {{.Home}}, comme vous l’avez demandé."
refused:
  subject: "Votre demande pour {{.Home}}"
  book: "Nous sommes désolés : nous ne pouvons pas accepter votre réservation de {{.Home}}, {{.Dates}}. Rien n’a été réservé."
  change: "Nous sommes désolés : nous ne pouvons pas modifier votre séjour à {{.Home}} pour {{.Dates}}. Votre réservation reste inchangée."
  cancel: "Notre équipe n’a pas annulé votre séjour à {{.Home}}. Votre réservation reste inchangée."
