name: Cypress Hill Farmhouse
city: Florence
city_aliases: [Firenze, Florencia, Florença, Florenz]
timezone: Europe/Rome
address: Via del Poggio ai Cipressi 2, 50023 Impruneta
description: >-
  A stone farmhouse with a dovecote tower, among olive groves 25 minutes south of the city. There is a pool
  for summer, a great fireplace for winter and a table for ten all year.
amenities: [wifi, pool, parking, garden, fireplace, barbecue, kitchen, washer, dishwasher, pets, cot]
max_guests: 7
bedrooms: 4
min_nights: 3
nightly_euros: 240
weekend_euros: 280
cleaning_euros: 90
tourist_tax_euros: 6
