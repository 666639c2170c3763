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
	for _, match := range ranked {
		if match.Confidence < Floor || len(answers) == mostAnswers {
			break
		}
		section := sections[match.Section]
		if len(answers) > 0 && !slices.ContainsFunc(open, section.Wordings[0].has) {
			continue
		}
		answers = append(answers, match)
		for _, wording := range section.Wordings {
			if wording.Passage == TitlePassage || wording.Passage == match.Passage {
				open = slices.DeleteFunc(open, wording.has)
			}
		}
	}
	return answers
}
