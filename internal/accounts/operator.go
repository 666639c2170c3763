// Package accounts owns operators, the people who work for them, and how they sign in.
package accounts

import (
	"context"
	"database/sql"
	"errors"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Operator is a business that lets homes. Every other record belongs to one.
type Operator struct {
	ID       int64         `db:"id"`
	Slug     string        `db:"slug"`
	Name     string        `db:"name"`
	Email    string        `db:"email"`
	Phone    string        `db:"phone"`
	Language i18n.Language `db:"language"`
	Colour   string        `db:"colour"`
	// PortfolioVersion changes whenever the operator or one of its properties does.
	PortfolioVersion int64 `db:"portfolio_version"`
}

const operatorColumns = `id, slug, name, email, phone, language, colour, portfolio_version`

// OperatorByID returns an operator.
func OperatorByID(ctx context.Context, db postgres.Handle, id int64) (Operator, error) {
	return oneOperator(ctx, db, `SELECT `+operatorColumns+` FROM operators WHERE id = $1`, id)
}

// OperatorBySlug returns the operator with the name that it has in addresses.
func OperatorBySlug(ctx context.Context, db postgres.Handle, slug string) (Operator, error) {
	return oneOperator(ctx, db, `SELECT `+operatorColumns+` FROM operators WHERE slug = $1`, slug)
}

func oneOperator(ctx context.Context, db postgres.Handle, query string, key any) (Operator, error) {
	var operator Operator
	err := db.GetContext(ctx, &operator, query, key)
	if errors.Is(err, sql.ErrNoRows) {
		return Operator{}, problem.NotFound("there is no such operator")
	}
	return operator, err
}
