name: Triana Riverside
city: Seville
city_aliases: [Sevilla, Sevilha, Siviglia]
timezone: Europe/Madrid
address: Calle de los Barqueros 22, 41010 Sevilla
description: >-
  A second-floor flat in a yellow house on the Guadalquivir. Have breakfast on the balcony as the rowers pass,
  then walk to the market, the tile workshops and the flamenco bars.
amenities: [wifi, air conditioning, kitchen, washer, balcony, tv]
max_guests: 3
bedrooms: 1
min_nights: 1
nightly_euros: 92
weekend_euros: 108
cleaning_euros: 35
