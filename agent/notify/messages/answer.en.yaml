answer:
  chat: "You asked: “{{.Question}}” We now have an answer."
  subject: "An answer to your question about {{.Home}}"
  mail: "The answer to your question is now in the chat and in the guide to {{.Home}}:"
