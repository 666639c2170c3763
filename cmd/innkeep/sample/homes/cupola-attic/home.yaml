name: Cupola Attic
city: Florence
city_aliases: [Firenze, Florencia, Florença, Florenz]
timezone: Europe/Rome
address: Via dei Lanternai 9, 50122 Firenze
description: >-
  Seventy-eight stairs lead to chestnut beams and a window filled by Brunelleschi's dome. A hideaway for two
  in the very middle of the city.
amenities: [wifi, air conditioning, kitchen, washer]
max_guests: 2
bedrooms: 1
min_nights: 1
nightly_euros: 118
weekend_euros: 135
cleaning_euros: 35
tourist_tax_euros: 6
