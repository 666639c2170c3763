package lexicon

import "slices"

// Term is a word that carries meaning, or a phrase that names a topic.
type Term struct {
	Stem   string
	Topics []Topic
}

// Terms are those of one text, each once, in the order they came.
type Terms []Term

// Topics lists every topic that the terms name, in alphabetical order.
func (terms Terms) Topics() []Topic {
	var topics []Topic
	for _, term := range terms {
		topics = append(topics, term.Topics...)
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}

// Subjects lists the topics that are subjects.
func (terms Terms) Subjects() []Topic {
	return slices.DeleteFunc(terms.Topics(), func(t Topic) bool { return !t.IsSubject() })
}

// Name reports whether any term names a topic.
func (terms Terms) Name(topic Topic) bool {
	return slices.ContainsFunc(terms, func(t Term) bool { return slices.Contains(t.Topics, topic) })
}

// IsSubject reports whether the term names any subject.
func (t Term) IsSubject() bool { return slices.ContainsFunc(t.Topics, Topic.IsSubject) }

// Stems lists the terms' stems.
func (terms Terms) Stems() []string {
	stems := make([]string, len(terms))
	for i, term := range terms {
		stems[i] = term.Stem
	}
	return stems
}

// Have reports whether any of the terms has the stem of another, or one of its topics.
func (terms Terms) Have(other Term) bool {
	return slices.ContainsFunc(other.Topics, terms.Name) || slices.ContainsFunc(terms, func(t Term) bool { return t.Stem == other.Stem })
}
