name: Oltrarno Workshop
city: Florence
city_aliases: [Firenze, Florencia, Florença, Florenz]
timezone: Europe/Rome
address: Via dei Doratori 31, 50125 Firenze
description: >-
  Once a frame gilder's workshop, now a tall, calm home behind the old glass arch. The workbench is the dining
  table, and Piazza Santo Spirito is round the corner.
amenities: [wifi, kitchen, washer, dishwasher, bicycles, pets, desk]
max_guests: 4
bedrooms: 2
min_nights: 1
nightly_euros: 128
cleaning_euros: 45
tourist_tax_euros: 6
