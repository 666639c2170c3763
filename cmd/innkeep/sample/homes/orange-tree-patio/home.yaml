name: Orange Tree Patio
city: Seville
city_aliases: [Sevilla, Sevilha, Siviglia]
timezone: Europe/Madrid
address: Callejón del Azahar 7, 41004 Sevilla
description: >-
  The ground floor of an old Santa Cruz house, built round its own patio with two orange trees and a tiled
  fountain. Thick walls keep it cool and quiet, six minutes from the Alcázar.
amenities: [wifi, air conditioning, kitchen, washer, dishwasher, garden, cot]
max_guests: 4
bedrooms: 2
min_nights: 1
nightly_euros: 135
weekend_euros: 155
cleaning_euros: 45
