package lexicon

import (
	"regexp"
	"slices"
)

var clockTime = regexp.MustCompile(`(?i)\b\d\d?(?:[:h]\d\d|\s?[ap]\.?m\b|h\b)`)

// Topics that only hint at a subject, and are dropped once they have.
const (
	going  Topic = "going"
	coming Topic = "coming"
)

// implications give a subject to a text that only hints at one: "when do we have to go?", "what is the code?".
var implications = []struct {
	hint, beside Topic // the hint counts only beside this topic, if there is one
	subject      Topic
}{
	{going, Time, Departure},
	{coming, Time, Arrival},
	{Entry, Time, Arrival},
	{"code", "", Entry},
	{"password", "", WiFi},
}

// imply adds what the terms hint at, unless they name some other subject outright.
func (terms Terms) imply() {
	subjects := terms.Subjects()
	for _, rule := range implications {
		if rule.beside != "" && !terms.Name(rule.beside) || slices.ContainsFunc(subjects, func(t Topic) bool { return t != rule.hint }) {
			continue
		}
		for i, term := range terms {
			if slices.Contains(term.Topics, rule.hint) {
				terms[i].Topics = append(terms[i].Topics, rule.subject)
			}
		}
	}
	for i := range terms {
		terms[i].Topics = slices.DeleteFunc(terms[i].Topics, func(t Topic) bool { return t == going || t == coming })
	}
}
