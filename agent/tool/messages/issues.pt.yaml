issue:
  ask_what: "O que se passa, e em que parte da casa?"
  ask_where: "Quando estiver em segurança, diga-me o nome da casa onde está."
  propose: "Comunico isto à equipa como avaria em {{.Home}}?"
  filed:
    created: "Lamento. Comuniquei o problema com a referência {{.Ref}}."
    deduplicated: "Isto já tinha sido comunicado como {{.Ref}}, por isso juntei o que me disse."
    escalated: "Lamento que ainda não esteja resolvido. Dei mais prioridade a {{.Ref}}."
    reopened: "Lamento que não esteja resolvido. Reabri {{.Ref}} com mais prioridade."
    emergency: "Não posso ligar para a emergência por si. Registei isto como emergência {{.Ref}}."
  call: "Também nos pode ligar:"
  fix: "Entretanto, isto pode ajudar:"
  none: "Não há nenhum problema comunicado na sua estadia. Se algo não estiver bem, diga-me o quê."
  known: "Há uma ocorrência aberta sobre isto no seu alojamento: {{.Name}} ({{.Ref}})."
  gone:
    glad: "Ainda bem."
    ask: "Ainda bem. Aviso a equipa de que {{.Issue}} já não precisa de nada?"
    resolved: "Fechei {{.Ref}}."
    noted: "Anotei isso em {{.Ref}}. A equipa fecha-a depois de verificar."
  photo:
    attached: "Obrigado, juntei isso a {{.Ref}}."
    full: "{{.Ref}} não aceita mais fotografias."
visit:
  ask:
    book: "Marco a visita para {{.When}}?"
    move: "Mudo a visita para {{.When}}?"
    cancel: "Cancelo a visita de {{.When}}?"
  done:
    book: "A visita está marcada."
    move: "A visita foi alterada."
    cancel: "A visita foi cancelada."
  standing: "Já há uma visita marcada para isto."
  ask_time: "Qual destas horas lhe convém? Também pode indicar outra.\n{{.Choices}}"
  ask_which: "A que visita se refere?\n{{.Choices}}"
  ask_service: "Qual destes serviços pretende?\n{{.Choices}}"
  not_then: "Ninguém pode ir nessa altura."
  taken: "Lamento, essa hora acabou de ser ocupada."
  no_slots: "Não tenho nenhuma hora livre para propor, por isso terá de ser uma pessoa a combinar."
  none: "Não tem nenhuma visita marcada."
  gone: "Essa visita já não pode ser marcada nem alterada aqui, por isso nada mudou."
declined:
  visit: "Está bem, não alterei nada. Diga-me se prefere outra hora."
button:
  visit: "Escolher hora para uma visita"
  move_visit: "Mudar a hora"
  cancel_visit: "Cancelar a visita"
  other_service: "Outra coisa"
  report: "Comunicar um problema"
