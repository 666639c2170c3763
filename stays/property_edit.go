package stays

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/problem"
)

// AddProperty stores a new home. One with no slug gets a free one made from its name.
func AddProperty(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, p *Property) error {
	if err := checkOwner(ctx, tx, by.Operator, p.OwnerID); err != nil {
		return err
	}
	if p.Slug == "" {
		var taken []string
		stem := slugFrom(p.Name)
		if err := tx.SelectContext(ctx, &taken, `
			SELECT slug FROM properties WHERE operator_id = $1 AND starts_with(slug, $2)`, by.Operator, stem); err != nil {
			return err
		}
		p.Slug = unusedSlug(stem, taken)
	}
	return SaveProperty(ctx, tx, by, p)
}

// EditProperty changes a home under its lock, so that two edits of different parts both last.
func EditProperty(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, edit func(*Property) error) (*Property, error) {
	p, err := LockProperty(ctx, tx, by, id)
	if err != nil {
		return nil, err
	}
	slug, owner := p.Slug, valueOf(p.OwnerID)
	if err := edit(p); err != nil {
		return nil, err
	}
	if p.Slug != slug {
		return nil, problem.Invalid("slug: cannot be changed, because links that guests hold contain it")
	}
	if valueOf(p.OwnerID) != owner {
		if err := checkOwner(ctx, tx, by.Operator, p.OwnerID); err != nil {
			return nil, err
		}
	}
	return p, SaveProperty(ctx, tx, by, p)
}

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

func slugFrom(name string) string {
	const longest = 70 // leaves room for a number
	slug := notInSlug.ReplaceAllString(strings.ReplaceAll(i18n.Fold(name), "'", ""), "-")
	if slug = strings.Trim(slug[:min(len(slug), longest)], "-"); slug == "" {
		return "home"
	}
	return slug
}

func unusedSlug(stem string, taken []string) string {
	slug := stem
	for n := 2; slices.Contains(taken, slug); n++ {
		slug = stem + "-" + strconv.Itoa(n)
	}
	return slug
}
