package main

import (
	"fmt"

	"innkeep/knowledge/rank"
)

// tally counts how trials went.
type tally struct {
	answerable, right, wrong int // the rest were wrongly left unanswered
	unanswerable, declined   int
}

// best returns the match that a model puts first.
func (t trial) best(model *rank.Model) (best rank.Match) {
	for i, match := range t.matches {
		model.Judge(&match)
		if i == 0 || match.Score > best.Score {
			best = match
		}
	}
	return best
}

// add counts a trial, and reports whether it went well.
func (c *tally) add(t trial, best rank.Match) bool {
	answered := best.Confidence >= rank.Floor
	switch {
	case len(t.answers) == 0:
		c.unanswerable++
		if !answered {
			c.declined++
		}
		return !answered
	case answered && t.isRight(best):
		c.right++
	case answered:
		c.wrong++
	}
	c.answerable++
	return answered && t.isRight(best)
}

func report(name string, trials []trial, model *rank.Model, misses bool) {
	var c tally
	for _, t := range trials {
		best := t.best(model)
		wentWell := c.add(t, best)
		if misses && !wentWell {
			got := t.sections[best.Section]
			fmt.Printf("  %s\n      want %q, got %.2f %q %.70q\n", t.question, t.answers, best.Confidence, got.Title, got.Body)
		}
	}
	fmt.Printf("%s: %d of %d answered rightly (%.1f%%), %d wrongly; %d of %d with no answer declined\n",
		name, c.right, c.answerable, 100*float64(c.right)/float64(max(c.answerable, 1)), c.wrong, c.declined, c.unanswerable)
}
