name: Heron Houseboat
city: Amsterdam
city_aliases: [Amesterdão]
timezone: Europe/Amsterdam
address: Reigerskade 41, 1013 Amsterdam
description: >-
  A 1928 cargo barge, moored on a quiet canal in the western islands. Light from the water plays on the
  ceiling, two bicycles wait on the roof, and the heron comes most mornings.
amenities: [wifi, kitchen, terrace, bicycles]
max_guests: 2
bedrooms: 1
min_nights: 2
nightly_euros: 165
weekend_euros: 190
cleaning_euros: 40
tax_basis_points: 1250
