name: Jordaan Gable House
city: Amsterdam
city_aliases: [Amesterdão]
timezone: Europe/Amsterdam
address: Goudsbloemkade 18, 1015 Amsterdam
description: >-
  A whole merchant's house of 1690, four floors of tall windows and steep stairs on a side canal. Cook in the
  tiled kitchen, or choose among the cafés on every corner.
amenities: [wifi, kitchen, washer, dryer, dishwasher, desk, tv, cot]
max_guests: 6
bedrooms: 3
min_nights: 2
nightly_euros: 295
weekend_euros: 340
cleaning_euros: 85
tax_basis_points: 1250
