problem:
  what: "What is wrong, and where?"
  photos: "Photos, if they help"
  send: "Send the report"
  danger: "If anyone is in danger, call the emergency services first."
  services: "Extra services"
  book: "Choose a time"
