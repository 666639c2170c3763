package values

import "slices"

// A term is a token, or the run of tokens that makes one phrase of the lexicon, with all that it can mean.
type term struct {
	token
	senses   []sense
	clause   int
	sentence int
	used     bool // a rule has read it
}

// is reports whether the term is in any of the classes.
func (t term) is(classes ...class) bool {
	for _, s := range t.senses {
		if slices.Contains(classes, s.class) {
			return true
		}
	}
	return false
}

// as returns the term's sense in a class, or the zero sense.
func (t term) as(c class) sense {
	for _, s := range t.senses {
		if s.class == c {
			return s
		}
	}
	return sense{}
}

// value returns the number that the term has in the first of the classes that it is in.
func (t term) value(classes ...class) int {
	for _, c := range classes {
		if t.is(c) {
			return t.as(c).n
		}
	}
	return 0
}

// unknown reports whether the term is a word that the lexicon lacks.
func (t term) unknown() bool { return t.kind == word && len(t.senses) == 0 }

// isContent reports whether the term says something that no rule has read.
func (t term) isContent() bool {
	return !t.used && (t.kind == word || t.kind == figure) && !t.is(glue...)
}

func (t term) isCity() bool { return t.kind == properName && t.name.city != "" }

func (t term) isHome() bool { return t.kind == properName && !t.isCity() }

func (t term) endsSentence() bool { return t.isMark(".!?;\n¿¡…") }

func (t term) endsClause() bool {
	return t.endsSentence() || t.isMark(",()") || t.is(and, but)
}

// terms groups tokens into the longest phrases that the lexicon has, from the left, and numbers their clauses.
func (l *lexicon) terms(tokens []token) []term {
	terms := make([]term, 0, len(tokens))
	for len(tokens) > 0 {
		senses, n := l.longest(tokens)
		t := term{token: tokens[0], senses: senses}
		switch {
		case n > 1:
			for _, part := range tokens[1:n] {
				t.text, t.to = t.text+" "+part.text, part.to
			}
		case n == 0 && t.kind == figure:
			t.senses = figureSenses(t.text)
		case n == 0 && t.kind == word:
			t.senses = l.guess(t.text)
		}
		tokens = tokens[max(n, 1):]
		terms = appendJoined(terms, t, tokens)
	}
	clause, sentence := 0, 0
	for i, t := range terms {
		if t.endsClause() {
			clause++
		}
		if t.endsSentence() {
			sentence++
		}
		terms[i].clause, terms[i].sentence = clause, sentence
	}
	return terms
}
