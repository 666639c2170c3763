chat:
  automated: Automatischer Assistent
  disclosure: Automatischer Assistent. Sie können jederzeit einen Menschen verlangen.
  person: Sie sprechen mit jemandem aus dem Team.
  team: Team von {{.Operator}}
  you: Sie
  hello: Wie können wir helfen?
  intro: Unterkunft finden, buchen oder Hilfe zum Aufenthalt erhalten. Schreiben Sie einfach los.
  intro_home: Fragen Sie alles zu {{.Home}}, in Ihren Worten.
  write: Nachricht schreiben
  send: Senden
  working: Einen Moment
  reviewed: Jemand aus dem Team prüft die Antwort, bevor Sie sie erhalten.
  earlier: Frühere Nachrichten
  latest: Neueste Nachrichten
  conversation: Unterhaltung
  forget: Diesen Chat beenden
  forget_confirm: Chat beenden und auf diesem Gerät abmelden? Ihre Buchungen bleiben bestehen.
  too_long: Eine Nachricht darf {{.Limit}} Zeichen haben. Bitte kürzen Sie sie.
  unreadable: Die Nachricht ist leer oder nicht lesbar.
  unsent: Ihre Nachricht wurde nicht gesendet. Bitte versuchen Sie es erneut.
  view: Unterkunft ansehen
  photo: Foto
  attach: Foto hinzufügen
  detach: Foto entfernen
  photo_large: 'Das Foto wurde weggelassen: Es hat über 15 MB oder 50 Megapixel.'
  photo_unreadable: 'Die Datei wurde weggelassen: Sie ist kein JPEG-, PNG-, WebP- oder GIF-Foto.'
  photo_unwanted: 'Das Foto wurde weggelassen: Wir können gerade keines mehr annehmen.'
say:
  homes: Welche Unterkünfte haben Sie?
  mine: Ich habe schon eine Buchung
  free: Ist es nächstes Wochenende für 2 frei?
  parking: Gibt es einen Parkplatz?
  pets: Darf ich einen Hund mitbringen?
  door: Wie komme ich hinein?
  wifi: Wie lautet das WLAN-Passwort?
  checkout: Wann ist der Check-out?
