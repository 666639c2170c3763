name: Português
locale: pt-PT
months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
weekdays: domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado
short_weekdays: dom seg ter qua qui sex sáb
day: "{{.Weekday}}, {{.Day}} de {{.Month}}"
date: "{{.Weekday}}, {{.Day}} de {{.Month}} de {{.Year}}"
and: e
or: ou
