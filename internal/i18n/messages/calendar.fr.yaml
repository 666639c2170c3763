name: Français
locale: fr
months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
weekdays: dimanche lundi mardi mercredi jeudi vendredi samedi
short_weekdays: dim. lun. mar. mer. jeu. ven. sam.
day: "{{.Weekday}} {{.Day}} {{.Month}}"
date: "{{.Weekday}} {{.Day}} {{.Month}} {{.Year}}"
and: et
or: ou
