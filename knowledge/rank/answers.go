package rank

import (
	"slices"

	"innkeep/knowledge/lexicon"
)

const mostAnswers = 2

// Answers picks what to show of ranked matches: the best if it reaches the floor, and one more if that is about a
// subject of the question which the best leaves out, as in "where are the bins and the barbecue?".
func Answers(question Question, sections []Section, ranked []Match) []Match {
	var answers []Match
	open := slices.DeleteFunc(slices.Clone(question.Terms), func(t lexicon.Term) bool { return !t.IsSubject() })
	if question.AsksOfTimes() {
		// "Checkout time?" is too short to reach the floor, and can mean nothing else.
		i := slices.IndexFunc(ranked, func(m Match) bool { return givesTime(sections[m.Section], m.Passage, open) })
		if i >= 0 && ranked[0].Confidence < Sure {
			return ranked[i : i+1]
		}
	}
	unsure := len(ranked) > 0 && ranked[0].Confidence < Sure
	if unsure && len(open) > 0 && !slices.ContainsFunc(sections, func(s Section) bool { return s.mentions(open[0]) }) {
		return nil // The manual never speaks of the question's first subject, however like its other words are.
	}
	for _, match := range ranked {
		if match.Confidence < Floor || len(answers) == mostAnswers {
			break
		}
		section := sections[match.Section]
		if title := section.Wordings[0]; len(answers) > 0 && !slices.ContainsFunc(open, title.has) {
			continue
		}
		answers = append(answers, match)
		for _, wording := range section.Wordings {
			if wording.Passage == titlePassage || wording.Passage == match.Passage {
				open = slices.DeleteFunc(open, wording.has)
			}
		}
	}
	return answers
}

// givesTime reports whether a passage names a time, and it or its title names one of the subjects.
func givesTime(section Section, passage int, subjects lexicon.Terms) bool {
	var timed, fitting bool
	for _, wording := range section.Wordings {
		timed = timed || wording.Passage == passage && wording.names(lexicon.Time)
		fitting = fitting || (wording.Passage == passage || wording.Passage == titlePassage) && slices.ContainsFunc(subjects, wording.has)
	}
	return timed && fitting
}

func (s Section) mentions(term lexicon.Term) bool {
	return slices.ContainsFunc(s.Wordings, func(w Wording) bool { return w.has(term) })
}
