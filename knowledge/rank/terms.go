package rank

import (
	"math"
	"slices"

	"innkeep/knowledge/lexicon"
)

type kind int

const (
	subject kind = iota
	aspect
	word // names no topic
)

// askedTerm is a term of the question, and how much it tells one passage of this manual from another.
type askedTerm struct {
	lexicon.Term
	kind    kind
	rarity  float64 // 1 if at most one passage has it
	strange bool    // no passage has it
}

type askedTerms []askedTerm

func weigh(terms lexicon.Terms, passages []passage) askedTerms {
	asked := make(askedTerms, len(terms))
	for i, term := range terms {
		holders := 0.0
		for _, p := range passages {
			holders += oneIf(p.has(term))
		}
		asked[i] = askedTerm{Term: term, kind: word, strange: holders == 0, rarity: 1 / (1 + math.Log(max(holders, 1))/2)}
		if len(term.Topics) > 0 { // "park my car" asks one thing, not two
			asked[i].rarity /= float64(synonyms(terms, term))
		}
		if term.IsSubject() {
			asked[i].kind = subject
		} else if len(term.Topics) > 0 {
			asked[i].kind = aspect
		}
	}
	return asked
}

func synonyms(terms lexicon.Terms, of lexicon.Term) (count int) {
	for _, term := range terms {
		if slices.Equal(term.Topics, of.Topics) {
			count++
		}
	}
	return count
}

func (terms askedTerms) strangers() (count float64) {
	for _, term := range terms {
		count += oneIf(term.strange)
	}
	return count
}

func (terms askedTerms) ofKind(wanted kind) askedTerms {
	return slices.DeleteFunc(slices.Clone(terms), func(t askedTerm) bool { return t.kind != wanted })
}

func (terms askedTerms) name(topic lexicon.Topic) bool {
	return slices.ContainsFunc(terms, func(t askedTerm) bool { return slices.Contains(t.Topics, topic) })
}

func (terms askedTerms) count(found func(lexicon.Term) bool) (count float64) {
	for _, term := range terms {
		count += oneIf(found(term.Term))
	}
	return count
}

func (terms askedTerms) weight(found func(lexicon.Term) bool) (sum float64) {
	for _, term := range terms {
		sum += term.rarity * oneIf(found(term.Term))
	}
	return sum
}

// share is the part of the terms' weight that is found, or 0 if there are none.
func (terms askedTerms) share(found func(lexicon.Term) bool) float64 {
	if len(terms) == 0 {
		return 0
	}
	return terms.weight(found) / terms.weight(func(lexicon.Term) bool { return true })
}

func not(found func(lexicon.Term) bool) func(lexicon.Term) bool {
	return func(term lexicon.Term) bool { return !found(term) }
}
