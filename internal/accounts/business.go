package accounts

import (
	"cmp"
	"context"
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

// Operators returns the first operators on this server, oldest first.
func Operators(ctx context.Context, db postgres.Handle, limit int) ([]Operator, error) {
	var operators []Operator
	err := db.SelectContext(ctx, &operators, `SELECT `+operatorColumns+` FROM operators ORDER BY id LIMIT $1`, limit)
	return operators, err
}

func (o *Operator) tidy() (err error) {
	if o.Name, err = tidyName("name", o.Name); err != nil {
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
	if o.Language = cmp.Or(o.Language, "en"); !slices.Contains(i18n.Languages, o.Language) {
		return problem.Invalid("language must be one of %v", i18n.Languages)
	}
	if o.Colour = strings.ToLower(o.Colour); o.Colour != "" && !colourPattern.MatchString(o.Colour) {
		return problem.Invalid("colour must be written as #0f6b63")
	}
	return nil
}
