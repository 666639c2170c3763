name: Italiano
locale: it
months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
weekdays: domenica lunedì martedì mercoledì giovedì venerdì sabato
short_weekdays: dom lun mar mer gio ven sab
day: "{{.Weekday}} {{.Day}} {{.Month}}"
date: "{{.Weekday}} {{.Day}} {{.Month}} {{.Year}}"
and: e
or: o
