package notify

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/stays"
)

const longestSubject, longestBody = 150, 2000

// Wording is the words of a message, with [Blanks] in them.
type Wording struct {
	Subject string `json:"subject"`
	Body    string `json:"body"`
}

// Blanks lists what a wording may leave to be filled in. None is private, because the text
// also goes into conversations, which a language model may read.
var Blanks = []string{"{home}", "{city}", "{check_in}", "{check_out}", "{check_in_time}", "{check_out_time}", "{operator}"}

var blank = regexp.MustCompile(`\{+[^{}]*\}+`)

// Wording returns a moment's words in a language, and whether they are the operator's own.
func (p Plan) Wording(m Moment, lang i18n.Language) (w Wording, own bool) {
	if w, own = p.Wordings[m][lang]; own {
		return w, true
	}
	return standardWording(m, lang), false
}

func standardWording(m Moment, lang i18n.Language) Wording {
	words := catalogue.In(lang)
	return Wording{words.T(string(m) + ".subject"), words.T(string(m) + ".body")}
}

// Reword gives a moment the operator's own words in one language. The zero Wording restores the catalogue's.
func (p *Plan) Reword(m Moment, lang i18n.Language, w Wording) error {
	if w == (Wording{}) || w == standardWording(m, lang) {
		delete(p.Wordings[m], lang)
		return nil
	}
	w.Subject = strings.Join(strings.Fields(w.Subject), " ")
	if err := w.validate(); err != nil {
		return err
	}
	if p.Wordings[m] == nil {
		p.Wordings[m] = map[i18n.Language]Wording{}
	}
	p.Wordings[m][lang] = w
	return nil
}

func (w Wording) validate() error {
	switch {
	case w.Subject == "" || w.Body == "":
		return problem.Invalid("a message needs a subject and a text")
	case utf8.RuneCountInString(w.Subject) > longestSubject || utf8.RuneCountInString(w.Body) > longestBody:
		return problem.Invalid("a subject can have %d characters, and a text %d", longestSubject, longestBody)
	case len(knowledge.Draft{Title: w.Subject, Body: w.Body}.Secrets()) > 0:
		return problem.Invalid("this seems to hold a code or a password; put it in the manual, and the guest's stay page shows it when it should")
	}
	for _, found := range blank.FindAllString(w.Subject+" "+w.Body, -1) {
		if !slices.Contains(Blanks, found) {
			return problem.Invalid("%s cannot be filled in; use one of %s", found, strings.Join(Blanks, " "))
		}
	}
	return nil
}

// Fill returns the wording as the guest of some nights at a home reads it.
func (w Wording) Fill(lang i18n.Language, operator string, home *stays.Property, nights stays.Nights) Wording {
	words := catalogue.In(lang)
	filler := strings.NewReplacer(
		"{home}", home.Name, "{city}", home.City, "{operator}", operator,
		"{check_in}", words.Day(nights.CheckIn), "{check_out}", words.Day(nights.CheckOut),
		"{check_in_time}", home.CheckInTime.String(), "{check_out_time}", home.CheckOutTime.String(),
	)
	return Wording{filler.Replace(w.Subject), filler.Replace(w.Body)}
}
