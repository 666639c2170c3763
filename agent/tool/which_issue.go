package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/issues"
)

// followed reads the guest's issues afresh, those talked about most recently first.
func (t *Turn) followed(ctx context.Context) ([]issues.Standing, error) {
	followed, err := issues.Followed(ctx, t.Tx, t.Conversation.Operator, t.Follower(t.Conversation))
	place := func(s issues.Standing) int {
		if i := slices.IndexFunc(t.State.Issues, func(known issues.Standing) bool { return known.ID == s.ID }); i >= 0 {
			return i
		}
		return len(t.State.Issues)
	}
	slices.SortStableFunc(followed, func(a, b issues.Standing) int { return place(a) - place(b) })
	return followed, err
}

// ofAStay leaves out an emergency that was reported with no stay.
func ofAStay(s issues.Standing) bool { return s.Reservation != 0 }

func repairable(s issues.Standing) bool { return ofAStay(s) && s.Status != issues.Resolved }

// issueMeant returns the fitting issue that some words name, or else the one talked about last.
func (t *Turn) issueMeant(ctx context.Context, words string, fits func(issues.Standing) bool) (issues.Standing, bool, error) {
	followed, err := t.followed(ctx)
	if err != nil {
		return issues.Standing{}, false, err
	}
	fitting := slices.DeleteFunc(followed, func(s issues.Standing) bool { return !fits(s) })
	if len(fitting) == 0 {
		return issues.Standing{}, false, nil
	}
	if named := issues.NamedIn(fitting, words, t.State.Language); len(named) > 0 {
		return named[0], true, nil
	}
	return fitting[0], true, nil
}

// issueByID returns one of the guest's issues.
func (t *Turn) issueByID(ctx context.Context, id int64) (issues.Standing, bool, error) {
	return t.issueMeant(ctx, "", func(s issues.Standing) bool { return s.ID == id })
}

// issueHeading gives an issue's reference and name.
func (t *Turn) issueHeading(s issues.Standing) string {
	return card.Issue{News: issues.News{Standing: s}}.Heading(t.cardWords())
}

// showIssue shows how one of the guest's issues stands, and remembers that they know.
func (t *Turn) showIssue(ctx context.Context, id int64) error {
	standing, found, err := t.issueByID(ctx, id)
	if !found {
		return err
	}
	news, err := issues.NewsSince(ctx, t.Tx, t.Conversation.Operator, t.State.Knows(id), standing)
	t.State.Told(standing)
	t.Show(card.Issue{News: news})
	return err
}

// Follower returns a conversation's guest, as far as issues and visits go.
func (f *Facts) Follower(conversation memory.Ref) issues.Follower {
	guest := issues.Follower{Actor: conversation.Holder()}
	for _, s := range f.readable() {
		guest.Reservations = append(guest.Reservations, s.ID)
	}
	return guest
}
