package searches

import (
	"context"
	"fmt"
	"slices"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
)

const columns = `number, place, check_in, check_out, guests, total_available, shown`

// Record keeps results as a conversation's search with the given number, and shows their first page.
func Record(ctx context.Context, tx *sqlx.Tx, owner Owner, number int, q Query, results []Result, rates *stays.Portfolio, now time.Time) (Search, error) {
	s := Search{Query: q, Number: number, TotalAvailable: len(results), Waiting: make([]int64, len(results))}
	for i, result := range results {
		s.Waiting[i] = result.Home.ID
	}
	s.showPage(rates, now)
	_, err := tx.ExecContext(ctx, `
		INSERT INTO searches (operator_id, conversation_id, `+columns+`, shown_upto, waiting, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		owner.Operator, owner.Conversation, number, q.Place, q.CheckIn, q.CheckOut, q.Guests, s.TotalAvailable, s.Shown, len(s.Shown), s.Waiting, now)
	return s, err
}

// ShowMore shows a search's next page and returns it. Homes that can no longer be had are passed over.
func ShowMore(ctx context.Context, tx *sqlx.Tx, owner Owner, s *Search, rates *stays.Portfolio, now time.Time) (Options, error) {
	free, err := stays.FreeAmong(ctx, tx, owner.Operator, s.Waiting, s.Nights, 0, now)
	if err != nil {
		return nil, err
	}
	s.Waiting = slices.DeleteFunc(s.Waiting, func(id int64) bool {
		home := rates.Home(id)
		return home == nil || home.Admits(s.Nights, s.Guests, now) != nil || !slices.Contains(free, id)
	})
	page := s.showPage(rates, now)
	_, err = tx.ExecContext(ctx, `
		UPDATE searches SET shown = $4, shown_upto = $5, waiting = $6 WHERE operator_id = $1 AND conversation_id = $2 AND number = $3`,
		owner.Operator, owner.Conversation, s.Number, s.Shown, len(s.Shown), s.Waiting)
	return page, err
}

func (s *Search) showPage(rates *stays.Portfolio, now time.Time) Options {
	before, size := len(s.Shown), min(PageSize, len(s.Waiting))
	source := fmt.Sprint("rates:", rates.Operator.PortfolioVersion)
	for _, id := range s.Waiting[:size] {
		quote := rates.Home(id).Quote(s.Nights, s.Guests)
		s.Shown = append(s.Shown, Option{Ordinal: len(s.Shown) + 1, Property: id, Quote: quote, Source: source, QuotedAt: now})
	}
	s.Waiting = s.Waiting[size:]
	return s.Shown[before:]
}

// Description singles out an earlier search. Its zero fields rule nothing out.
type Description struct {
	Number  int
	Before  int // made before the search with this number
	Place   string
	CheckIn civil.Date
}

// Find returns the latest search that fits a description and showed something.
func Find(ctx context.Context, db postgres.Handle, owner Owner, d Description) (Search, error) {
	var day *civil.Date
	if d.CheckIn.IsValid() {
		day = &d.CheckIn
	}
	var found []Search
	if err := db.SelectContext(ctx, &found, `
		SELECT `+columns+`, waiting FROM searches
		WHERE operator_id = $1 AND conversation_id = $2 AND shown_upto > 0 AND $3::bigint IN (0, number)
			AND ($4::bigint = 0 OR number < $4) AND $5 IN ('', place) AND ($6::date IS NULL OR check_in = $6)
		ORDER BY number DESC LIMIT 1`, owner.Operator, owner.Conversation, d.Number, d.Before, d.Place, day); err != nil {
		return Search{}, fmt.Errorf("find search: %w", err)
	}
	if len(found) == 0 {
		return Search{}, problem.NotFound("this conversation has no such search")
	}
	return found[0], nil
}

// Latest returns a conversation's last searches, oldest first, without their waiting homes.
func Latest(ctx context.Context, db postgres.Handle, owner Owner, limit int) ([]Search, error) {
	var found []Search
	err := db.SelectContext(ctx, &found, `
		SELECT `+columns+` FROM searches WHERE operator_id = $1 AND conversation_id = $2 ORDER BY number DESC LIMIT $3`,
		owner.Operator, owner.Conversation, limit)
	slices.Reverse(found)
	return found, err
}
