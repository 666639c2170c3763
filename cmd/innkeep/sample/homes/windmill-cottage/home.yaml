name: Windmill Cottage
city: Amsterdam
city_aliases: [Amesterdão]
timezone: Europe/Amsterdam
address: Wiekenpad 5, 1083 Amsterdam
description: >-
  The green timber cottage of a miller's hand, beside a working mill on the Amstel. Meadows and sheep lie on
  three sides, and the city is half an hour away by bicycle.
amenities: [wifi, parking, garden, fireplace, barbecue, bicycles, kitchen, washer, dishwasher, pets, cot]
max_guests: 4
bedrooms: 2
min_nights: 1
nightly_euros: 152
weekend_euros: 175
cleaning_euros: 50
tax_basis_points: 1250
