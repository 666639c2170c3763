// Package accounts owns operators, the people who work for them, and how they sign in.
// The secrets of sessions, invitations and API tokens are stored only as hashes.
package accounts

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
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

// SitePath returns where the operator's site for guests is.
func (o Operator) SitePath() string { return "/o/" + o.Slug }

const operatorColumns = `id, slug, name, email, phone, language, colour, portfolio_version`

// OperatorByID returns an operator.
func OperatorByID(ctx context.Context, db postgres.Handle, id int64) (Operator, error) {
	return oneOperator(ctx, db, `SELECT `+operatorColumns+` FROM operators WHERE id = $1`, id)
}

// OperatorBySlug returns the operator whose pages have slug in their address.
func OperatorBySlug(ctx context.Context, db postgres.Handle, slug string) (Operator, error) {
	return oneOperator(ctx, db, `SELECT `+operatorColumns+` FROM operators WHERE slug = $1`, slug)
}

// Operators returns the first operators on this server, oldest first.
func Operators(ctx context.Context, db postgres.Handle, limit int) ([]Operator, error) {
	var operators []Operator
	err := db.SelectContext(ctx, &operators, `SELECT `+operatorColumns+` FROM operators ORDER BY id LIMIT $1`, limit)
	return operators, err
}

func oneOperator(ctx context.Context, db postgres.Handle, query string, key any) (Operator, error) {
	var operator Operator
	err := db.GetContext(ctx, &operator, query, key)
	if errors.Is(err, sql.ErrNoRows) {
		return Operator{}, problem.NotFound("there is no such operator")
	}
	return operator, err
}

var (
	slugPattern   = regexp.MustCompile(`^[a-z0-9]([a-z0-9-]{0,58}[a-z0-9])?$`)
	colourPattern = regexp.MustCompile(`^#[0-9a-f]{6}$`)
)

// CreateOperator adds an operator, which needs at least a slug and a name. The
// stamp's Operator is ignored.
func CreateOperator(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, o Operator) (Operator, error) {
	if err := o.tidy(); err != nil {
		return Operator{}, err
	}
	if !slugPattern.MatchString(o.Slug) {
		return Operator{}, problem.Invalid("slug must be 1 to 60 lower-case letters, digits and hyphens, such as tagus-stays")
	}
	var created Operator
	err := tx.GetContext(ctx, &created, `
		INSERT INTO operators (slug, name, email, phone, language, colour, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
		RETURNING `+operatorColumns, o.Slug, o.Name, o.Email, o.Phone, o.Language, o.Colour, by.At)
	if postgres.Violates(err, "operator_slug_is_unique") {
		return Operator{}, problem.Conflict("the slug %s is taken", o.Slug)
	}
	if err != nil {
		return Operator{}, fmt.Errorf("create an operator: %w", err)
	}
	by.Operator = created.ID
	return created, audit.Record(ctx, tx, by, "operator.created", "operator:"+created.Slug, "")
}

// UpdateOperator stores the name, contact, language and colour of the stamp's
// operator. A slug never changes, because links that guests hold contain it.
func UpdateOperator(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, o Operator) error {
	if err := o.tidy(); err != nil {
		return err
	}
	var slug string
	err := tx.GetContext(ctx, &slug, `
		UPDATE operators SET name = $2, email = $3, phone = $4, language = $5, colour = $6 WHERE id = $1 RETURNING slug`,
		by.Operator, o.Name, o.Email, o.Phone, o.Language, o.Colour)
	if err != nil {
		return fmt.Errorf("update an operator: %w", err)
	}
	return audit.Record(ctx, tx, by, "operator.changed", "operator:"+slug, "")
}

func (o *Operator) tidy() (err error) {
	if o.Name, err = tidyName(o.Name); err != nil {
		return err
	}
	if o.Phone, err = tidyPhone(o.Phone); err != nil {
		return err
	}
	if o.Email != "" {
		if o.Email, err = mail.ParseAddress(o.Email); err != nil {
			return err
		}
	}
	if o.Language = cmp.Or(o.Language, i18n.English); !slices.Contains(i18n.Languages, o.Language) {
		return problem.Invalid("language must be one of %v", i18n.Languages)
	}
	if o.Colour = strings.ToLower(o.Colour); o.Colour != "" && !colourPattern.MatchString(o.Colour) {
		return problem.Invalid("colour must be written as #0f6b63")
	}
	return nil
}
