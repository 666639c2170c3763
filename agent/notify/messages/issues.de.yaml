issue:
  subject: "Neues zu {{.Ref}} in {{.Home}}"
visit:
  reminder: "Erinnerung an Ihren Termin: {{.When}}"
  cancelled: "Wir mussten Ihren Termin absagen: {{.When}}"
inbox:
  returned: "Leider konnte Ihnen noch niemand antworten. Das Team hat Ihre Nachricht weiterhin. Bis dahin helfe wieder ich, der automatische Assistent."
  subject: "{{.Operator}} hat Ihnen geantwortet"
  link: "Die ganze Unterhaltung sehen Sie auf dem Gerät, von dem Sie geschrieben haben:"
