package channels

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/stays"
)

const stayColumns = `check_in, check_out, guests, guest_name, email, phone, source, channel_code, status, currency, total`

// saveStays stores the stays that are new or have changed, and logs each. It raises no event, so no guest is mailed.
func saveStays(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, all []*stay) error {
	changed := slices.DeleteFunc(all, func(s *stay) bool { return s.stayRow == s.saved })
	var added []*stay
	var updated []stayRow
	for _, s := range changed {
		if s.ID == 0 {
			added = append(added, s)
		} else {
			updated = append(updated, s.stayRow)
		}
	}
	if err := insertStays(ctx, tx, by, added); err != nil {
		return err
	}
	// A quote is dropped once it no longer adds up to the total. The last condition repeats the join, so that it can use the index.
	if _, err := inBatches[struct{}](ctx, tx, updated, `
		WITH n AS (SELECT * FROM json_populate_recordset(NULL::reservations, $1))
		UPDATE reservations r SET version = r.version + 1, quote = CASE WHEN r.total = n.total THEN r.quote END,
			(`+stayColumns+`) = (SELECT `+stayColumns+` FROM (SELECT n.*) AS latest)
		FROM n WHERE r.operator_id = $2 AND r.id = n.id AND r.id = ANY(ARRAY(SELECT id FROM n))`, by.Operator); err != nil {
		return err
	}
	entries := make([]audit.Entry, len(changed))
	for i, s := range changed {
		entries[i] = s.auditEntry()
	}
	return audit.RecordAll(ctx, tx, by, entries)
}

// insertStays gives each stay its id. Among 100,000 random codes one may be in use, and is drawn again.
func insertStays(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, waiting []*stay) error {
	for len(waiting) > 0 {
		byCode := make(map[string]*stay, len(waiting))
		rows := make([]stayRow, 0, len(waiting))
		for _, s := range waiting {
			if byCode[s.Code] == nil {
				byCode[s.Code], rows = s, append(rows, s.stayRow)
			}
		}
		inserted, err := inBatches[stayRow](ctx, tx, rows, `
			INSERT INTO reservations (operator_id, created_at, code, property_id, `+stayColumns+`)
			SELECT $2, $3, code, property_id, `+stayColumns+` FROM json_populate_recordset(NULL::reservations, $1)
			ON CONFLICT (operator_id, code) DO NOTHING RETURNING id, code`, by.Operator, by.At)
		if err != nil {
			return err
		}
		for _, row := range inserted {
			byCode[row.Code].ID = row.ID
		}
		waiting = slices.DeleteFunc(waiting, func(s *stay) bool { return s.ID != 0 })
		for _, s := range waiting {
			s.Code = stays.NewCode()
		}
	}
	return nil
}
