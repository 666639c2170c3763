name: Tulip Studio
city: Amsterdam
city_aliases: [Amesterdão]
timezone: Europe/Amsterdam
address: Bollenstraat 56, 1073 Amsterdam
description: >-
  A bright ground-floor studio behind a yellow door in De Pijp, with fresh flowers from the market round the
  corner. The museums are a short walk away.
amenities: [wifi, washer, desk]
max_guests: 2
bedrooms: 0
min_nights: 1
nightly_euros: 98
weekend_euros: 115
cleaning_euros: 25
tax_basis_points: 1250
