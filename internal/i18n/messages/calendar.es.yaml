name: Español
locale: es
months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
weekdays: domingo lunes martes miércoles jueves viernes sábado
short_weekdays: dom lun mar mié jue vie sáb
day: "{{.Weekday}} {{.Day}} de {{.Month}}"
date: "{{.Weekday}} {{.Day}} de {{.Month}} de {{.Year}}"
and: y
or: o
