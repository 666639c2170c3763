chat:
  automated: Automated assistant
  disclosure: Automated assistant. Ask for a person at any time.
  person: You are talking with one of the team.
  team: '{{.Operator}} team'
  you: You
  hello: How can we help?
  intro: Find a home, book it, or get help with a stay. Write in your own words.
  intro_home: Ask anything about {{.Home}}, in your own words.
  write: Write a message
  send: Send
  working: Working on it
  reviewed: One of the team will read the answer before you get it.
  earlier: Earlier messages
  latest: Latest messages
  conversation: Conversation
  forget: End this chat
  forget_confirm: End this chat and sign out on this device? Your bookings stay as they are.
  too_long: A message can have {{.Limit}} characters. Please shorten it.
  unreadable: That message is empty or cannot be read.
  unsent: Your message was not sent. Please try again.
  view: See the home
  photo: Photo
  attach: Add a photo
  detach: Remove the photo
  photo_large: 'The photo was left out: it is over 15 MB or 50 megapixels.'
  photo_unreadable: 'The file was left out: it is not a JPEG, PNG, WebP or GIF photo.'
  photo_unwanted: 'The photo was left out: we cannot take another just now.'
say:
  homes: What homes do you have?
  mine: I already have a booking
  free: Is it free next weekend for 2?
  parking: Is there parking?
  pets: Can I bring a dog?
  door: How do I get in?
  wifi: What is the Wi-Fi password?
  checkout: What time is checkout?
