name: English
locale: en
months: January February March April May June July August September October November December
weekdays: Sunday Monday Tuesday Wednesday Thursday Friday Saturday
short_weekdays: Sun Mon Tue Wed Thu Fri Sat
day: "{{.Weekday}} {{.Day}} {{.Month}}"
date: "{{.Weekday}} {{.Day}} {{.Month}} {{.Year}}"
and: and
or: or
