name: Giralda Rooftop
city: Seville
city_aliases: [Sevilla, Sevilha, Siviglia]
timezone: Europe/Madrid
address: Calle de la Veleta 3, 41001 Sevilla
description: >-
  A small studio with a large private terrace, level with the cathedral's bells. It has an outdoor shower for
  the afternoon and a string of lights for the evening.
amenities: [wifi, air conditioning, terrace, desk, lift]
max_guests: 2
bedrooms: 0
min_nights: 1
nightly_euros: 78
cleaning_euros: 25
