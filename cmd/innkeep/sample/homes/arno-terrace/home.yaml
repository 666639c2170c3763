name: Arno Terrace
city: Florence
city_aliases: [Firenze, Florencia, Florença, Florenz]
timezone: Europe/Rome
address: Lungarno dei Renaioli 12, 50125 Firenze
description: >-
  Three bedrooms on the river, and a terrace where the sun sets behind the Ponte Vecchio. There is a lift, a
  lemon tree and room for the whole family.
amenities: [wifi, air conditioning, terrace, lift, kitchen, washer, dishwasher, tv, cot]
max_guests: 5
bedrooms: 3
min_nights: 2
nightly_euros: 198
weekend_euros: 225
cleaning_euros: 65
tourist_tax_euros: 6
