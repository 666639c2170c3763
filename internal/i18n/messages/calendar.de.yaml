name: Deutsch
locale: de
months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
weekdays: Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag
short_weekdays: So. Mo. Di. Mi. Do. Fr. Sa.
day: "{{.Weekday}}, {{.Day}}. {{.Month}}"
date: "{{.Weekday}}, {{.Day}}. {{.Month}} {{.Year}}"
and: und
or: oder
