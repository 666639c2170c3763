issue:
  subject: "News of {{.Ref}} at {{.Home}}"
visit:
  reminder: "A reminder of your visit: {{.When}}"
  cancelled: "We have had to cancel your visit: {{.When}}"
inbox:
  returned: "I’m sorry, nobody has been able to answer you yet. The team still has your message. Meanwhile I, the automated assistant, can help again."
  subject: "{{.Operator}} has answered you"
  link: "To see the whole conversation, open this on the device that you wrote from:"
