nav:
  skip: Aller au contenu
  homes: Logements
  stay: Mon séjour
  chat: Chat
  language: Langue
  team: Accès équipe
  close: Fermer
  earlier: Précédent
  later: Suivant
contact:
  call: Appeler
  write: Écrire
  chat: Discuter
field:
  place: Où
  check_in: Arrivée
  check_out: Départ
  guests: Voyageurs
  name: Prénom et nom
  email: Adresse e-mail
  phone: Téléphone (facultatif)
  code: Code à six chiffres
count:
  guests:
    one: '{{.Count}} voyageur'
    other: '{{.Count}} voyageurs'
  nights:
    one: '{{.Count}} nuit'
    other: '{{.Count}} nuits'
  bedrooms:
    one: '{{.Count}} chambre'
    other: '{{.Count}} chambres'
  homes:
    one: '{{.Count}} logement'
    other: '{{.Count}} logements'
  studio: Studio
offline: Pas de connexion. Veuillez réessayer.
failure:
  title: Cela n’a pas fonctionné
  not_found: Il n’y a rien à cette adresse. Le lien est peut-être incomplet ou n’est plus valable.
  too_many: Il y a eu trop de tentatives. Patientez un peu ou contactez-nous.
  conflict: Quelque chose a changé entre-temps. Veuillez recharger la page.
  too_large: C’est trop volumineux pour être envoyé. Essayez une photo plus petite ou un texte plus court.
  busy: Nous sommes très sollicités. Veuillez réessayer dans un instant.
  internal: Une erreur s’est produite de notre côté. Veuillez réessayer ou nous contacter.
check:
  dates: Veuillez indiquer une date d’arrivée et une date de départ.
  name: Veuillez indiquer votre nom, en 200 caractères au plus.
  email: Ce n’est pas une adresse e-mail. Écrivez-la comme nom@example.com.
  phone: Ce numéro de téléphone est trop long.
code:
  title: Consultez vos e-mails
  again: Envoyer un nouveau code
  missing: Pas de code, ou mauvaise adresse ?
  wrong: Ce n’est pas le code que nous avons envoyé. Veuillez réessayer.
  locked: Ce code est bloqué après cinq essais erronés. Demandez-en un nouveau.
  expired: Ce code a expiré. Demandez-en un nouveau.
