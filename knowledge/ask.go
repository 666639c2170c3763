package knowledge

import (
	"context"
	"errors"
	"fmt"

	"innkeep/internal/postgres"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/rank"
	"innkeep/stays"
)

// Scope is whose manual is asked, and by whom. With no home, only the shared manual is.
type Scope struct {
	Operator int64
	Home     *stays.Property
	Reader   Audience
}

func (s Scope) manual() int64 {
	if s.Home == nil {
		return Shared
	}
	return s.Home.ID
}

// Passage is the part of a section that answers a question.
type Passage struct {
	Section    Section
	Number     int    // among the section's passages, from 1
	Text       string // Markdown
	Confidence float64
}

// Finding is what a manual has for a question. If it is [Finding.Empty], nothing says.
type Finding struct {
	// Passages answer the question, best first.
	Passages []Passage
	// Withheld is [Guests] or [InStay] if the best answer is for that audience and not yet for this reader.
	Withheld Audience
	// Listed is set only if the manual has no passage for the reader.
	Listed Listed
	// FromRecords means that the question is about the price of a stay or free dates, which no manual may answer.
	FromRecords bool
	// Confidence is that of the best match, even if it is under [rank.Floor].
	Confidence float64
}

// Empty reports whether there is nothing to tell the reader.
func (f Finding) Empty() bool { return len(f.Passages) == 0 && f.Withheld == "" && !f.Listed.Answers() }

// Ask finds the passages that answer a question.
func Ask(ctx context.Context, db postgres.Handle, scope Scope, query Query) (Finding, error) {
	if query.Names(lexicon.Rates) && !query.IsAboutHomes() {
		return Finding{FromRecords: true}, nil
	}
	shelf, err := loadShelf(ctx, db, scope, query)
	if err != nil {
		return Finding{}, fmt.Errorf("search the manual: %w", err)
	}
	matches := rank.Rank(query.read, shelf.sections)
	var finding Finding
	if len(matches) > 0 {
		finding.Confidence = matches[0].Confidence
	}
	for _, match := range rank.Answers(query.read, shelf.sections, matches) {
		if audience := shelf.audiences[match.Section]; !scope.Reader.Sees(audience) {
			if len(finding.Passages) == 0 && finding.Withheld == "" {
				finding.Withheld = audience
			}
			continue
		}
		section, err := SectionFor(ctx, db, scope.Operator, scope.manual(), shelf.ids[match.Section], scope.Reader)
		if errors.Is(err, errNoSection) {
			continue // deleted or hidden a moment ago
		} else if err != nil {
			return Finding{}, err
		}
		finding.Passages = append(finding.Passages, Passage{
			Section: section, Number: match.Passage, Text: section.Passage(match.Passage), Confidence: match.Confidence,
		})
	}
	if len(finding.Passages) == 0 {
		finding.Listed = listed(scope.Home, query)
	}
	return finding, nil
}
