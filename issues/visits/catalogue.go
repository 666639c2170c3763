package visits

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// The bounds of a visit's length, in minutes.
const (
	shortestVisit = 5
	longestVisit  = 12 * 60
)

// Service is something that an operator sells to a stay, such as a clean or a transfer.
type Service struct {
	ID         int64         `db:"id"`
	Name       string        `db:"name"`
	Minutes    int           `db:"minutes"`
	PriceMinor int64         `db:"price"`
	Currency   string        `db:"currency"`
	Users      pq.Int64Array `db:"user_ids"` // who can do it; empty means anyone who makes visits
	Offered    bool          `db:"offered"`
}

// Price returns what the service adds to a stay's balance.
func (s Service) Price() money.Amount { return money.Amount{Minor: s.PriceMinor, Currency: s.Currency} }

func (s Service) soldIn(currency string) bool {
	return s.Offered && (s.PriceMinor == 0 || s.Currency == currency)
}

// Services returns all of an operator's services, by name.
func Services(ctx context.Context, db postgres.Handle, operator int64) ([]Service, error) {
	var services []Service
	err := db.SelectContext(ctx, &services, `
		SELECT id, name, minutes, price, currency, user_ids, offered FROM services WHERE operator_id = $1 ORDER BY lower(name), id`, operator)
	return services, err
}

// OnOffer returns the services that a stay in a currency can book.
func OnOffer(ctx context.Context, db postgres.Handle, operator int64, currency string) ([]Service, error) {
	services, err := Services(ctx, db, operator)
	return slices.DeleteFunc(services, func(s Service) bool { return !s.soldIn(currency) }), err
}

// SaveService adds a service, or changes the one with its ID. Booked visits keep their price and length.
func SaveService(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s *Service) error {
	s.Name = strings.Join(strings.Fields(s.Name), " ")
	switch {
	case s.Name == "" || utf8.RuneCountInString(s.Name) > 80:
		return problem.Invalid("a service needs a name of at most 80 characters")
	case s.Minutes < shortestVisit || s.Minutes > longestVisit:
		return problem.Invalid("a service takes from %d to %d minutes", shortestVisit, longestVisit)
	case s.PriceMinor < 0 || s.PriceMinor > 1e9 || !money.IsCurrency(s.Currency):
		return problem.Invalid("a service needs a price of 0 or more, in a known currency")
	}
	statement := `UPDATE services SET name = $3, minutes = $4, price = $5, currency = $6, user_ids = $7, offered = $8
		WHERE operator_id = $1 AND id = $2 RETURNING id`
	if s.ID == 0 {
		statement = `INSERT INTO services (operator_id, name, minutes, price, currency, user_ids, offered)
			SELECT $1, $3, $4, $5, $6, $7, $8 WHERE $2::bigint = 0 RETURNING id`
	}
	var ids []int64
	users := append(pq.Int64Array{}, s.Users...) // a nil array would be NULL
	if err := tx.SelectContext(ctx, &ids, statement, by.Operator, s.ID, s.Name, s.Minutes, s.PriceMinor, s.Currency, users, s.Offered); err != nil {
		return fmt.Errorf("save a service: %w", err)
	}
	if len(ids) == 0 {
		return problem.NotFound("there is no such service")
	}
	s.ID = ids[0]
	return audit.Record(ctx, tx, by, "service.saved", fmt.Sprint("service:", s.ID), s.Name)
}
