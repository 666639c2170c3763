chat:
  automated: Assistente automatico
  disclosure: Assistente automatico. Può chiedere di una persona in ogni momento.
  person: Sta parlando con qualcuno del team.
  team: Team di {{.Operator}}
  you: Lei
  hello: Come possiamo aiutarla?
  intro: Trovi una casa, la prenoti o chieda aiuto per un soggiorno. Scriva con parole sue.
  intro_home: Chieda ciò che vuole su {{.Home}}, con parole sue.
  write: Scriva un messaggio
  send: Invia
  working: Un momento
  reviewed: Qualcuno del team leggerà la risposta prima che le arrivi.
  earlier: Messaggi precedenti
  latest: Ultimi messaggi
  conversation: Conversazione
  forget: Termina questa chat
  forget_confirm: Terminare la chat e uscire da questo dispositivo? Le prenotazioni restano valide.
  too_long: Un messaggio può avere {{.Limit}} caratteri. Lo accorci, per favore.
  unreadable: Il messaggio è vuoto o illeggibile.
  unsent: Il messaggio non è stato inviato. Riprovi.
  view: Vedi la casa
  photo: Foto
  attach: Aggiungi una foto
  detach: Rimuovi la foto
  photo_large: 'La foto non è stata inclusa: supera 15 MB o 50 megapixel.'
  photo_unreadable: 'Il file non è stato incluso: non è una foto JPEG, PNG, WebP o GIF.'
  photo_unwanted: 'La foto non è stata inclusa: al momento non possiamo accettarne altre.'
say:
  homes: Quali case avete?
  mine: Ho già una prenotazione
  free: È libera il prossimo weekend per 2?
  parking: C’è un parcheggio?
  pets: Posso portare un cane?
  door: Come entro in casa?
  wifi: Qual è la password del Wi-Fi?
  checkout: A che ora è il check-out?
