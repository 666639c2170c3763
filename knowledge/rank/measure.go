package rank

import (
	"slices"

	"innkeep/knowledge/lexicon"
)

// passage is one passage's wordings, under its section's title.
type passage struct {
	section   int
	foreign   bool // in another language than the question
	title     Wording
	whole     Wording
	sentences []Wording // at least one
}

func (p passage) has(term lexicon.Term) bool { return p.title.has(term) || p.whole.has(term) }

// passagesOf groups each section's wordings, which come in the order that [Wordings] gives.
func passagesOf(question Question, sections []Section) []passage {
	var all []passage
	for i, section := range sections {
		if len(section.Wordings) == 0 {
			continue
		}
		title, rest := section.Wordings[0], section.Wordings[1:]
		for len(rest) > 0 {
			size := 1
			for size < len(rest) && rest[size].Passage == rest[0].Passage {
				size++
			}
			whole, sentences := rest[0], rest[1:size]
			if len(sentences) == 0 { // the passage is its own only sentence
				sentences = rest[:1]
			}
			all = append(all, passage{section: i, foreign: section.Language != question.Language, title: title, whole: whole, sentences: sentences})
			rest = rest[size:]
		}
	}
	return all
}

func measure(question Question, sections []Section) []Match {
	passages := passagesOf(question, sections)
	terms := weigh(question.Terms, passages)
	matches := make([]Match, len(passages))
	for i, p := range passages {
		matches[i] = Match{Section: p.section, Passage: p.whole.Passage, Evidence: Evidence{Base: 1}}
		matches[i].Embedded = matches[i].Evidence.measureMeaning(p)
		matches[i].Evidence.measureWords(terms, p)
		matches[i].Evidence.measureExcess(terms, p)
	}
	return matches
}

// measureMeaning reports whether the whole passage has its vectors.
func (e *Evidence) measureMeaning(p passage) bool {
	unembedded := func(w Wording) bool { return w.Similarity == nil }
	if unembedded(p.title) || unembedded(p.whole) || slices.ContainsFunc(p.sentences, unembedded) {
		return false
	}
	e.TitleMeaning, e.PassageMeaning = *p.title.Similarity, *p.whole.Similarity
	for _, sentence := range p.sentences {
		e.SentenceMeaning = max(e.SentenceMeaning, *sentence.Similarity)
	}
	e.BestMeaning = max(e.TitleMeaning, e.PassageMeaning, e.SentenceMeaning)
	e.ForeignMeaning = e.BestMeaning * oneIf(p.foreign)
	return true
}

func (e *Evidence) measureWords(terms askedTerms, p passage) {
	subjects, aspects, words := terms.ofKind(subject), terms.ofKind(aspect), terms.ofKind(word)
	e.NamesSubject = oneIf(len(subjects) > 0)
	e.StrangeWords = saturate(words.strangers() / 2)
	e.SubjectsFound = subjects.share(p.has)
	e.SubjectsInTitle = subjects.share(p.title.has)
	e.NoSubjectFound = oneIf(len(subjects) > 0 && e.SubjectsFound == 0)
	e.SameSpelling = terms.share(func(t lexicon.Term) bool { return p.title.spells(t) || p.whole.spells(t) })
	e.WordsFound = saturate(words.weight(p.has))
	if !p.foreign { // a word of another language was never going to be found
		e.WordsMissed = saturate(words.weight(not(p.has)) / 2)
	}
	// "How much" is answered only by a passage on the thing that it was asked of.
	if e.NoSubjectFound == 0 {
		e.AspectsFound = aspects.share(p.has)
	}
	e.NothingFound = oneIf(e.SubjectsFound == 0 && e.WordsFound == 0)
	e.AllFound = oneIf(e.NothingFound == 0 && subjects.weight(not(p.has))+words.weight(not(p.has)) == 0)
}

// measureExcess tells "parking" from "accessible parking" when the question asked only of the first.
func (e *Evidence) measureExcess(terms askedTerms, p passage) {
	focus := p.sentences[0]
	for _, sentence := range p.sentences {
		if found := terms.share(func(t lexicon.Term) bool { return p.title.has(t) || sentence.has(t) }); found > e.InOneSentence {
			e.InOneSentence, focus = found, sentence
		}
	}
	if e.InOneSentence == 0 {
		return
	}
	if e.SubjectsInTitle > 0 {
		focus = p.title
	}
	e.Qualified = oneIf(e.SubjectsFound > 0 && slices.ContainsFunc(focus.Topics, func(t lexicon.Topic) bool { return t.IsQualifier() && !terms.name(t) }))
	for _, topic := range focus.Topics {
		switch {
		case terms.name(topic):
		case topic.IsSubject():
			e.OtherSubjects++
		default:
			e.OtherAspects++
		}
	}
	e.OtherSubjects, e.OtherAspects = saturate(e.OtherSubjects), saturate(e.OtherAspects)
	if size := max(len(p.title.Stems), len(p.title.Topics)); size > 0 {
		e.TitleAsked = min(1, terms.count(p.title.has)/float64(size))
	}
}

// saturate maps a count onto 0 to 1, with the first counting most.
func saturate(count float64) float64 { return count / (count + 1) }

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
