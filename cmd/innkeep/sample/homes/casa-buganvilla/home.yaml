name: Casa Buganvilla
city: Seville
city_aliases: [Sevilla, Sevilha, Siviglia]
timezone: Europe/Madrid
address: Camino de la Alberca 14, 41920 San Juan de Aznalfarache
description: >-
  A whitewashed villa on the ridge above the city, with a saltwater pool, a shaded porch for long lunches and
  a walled garden. The metro takes you to the old town in ten minutes.
amenities: [wifi, pool, parking, air conditioning, garden, barbecue, kitchen, washer, dishwasher, pets, cot]
max_guests: 8
bedrooms: 4
min_nights: 3
nightly_euros: 265
weekend_euros: 310
cleaning_euros: 95
