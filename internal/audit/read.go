package audit

import (
	"context"

	"innkeep/internal/postgres"
)

// List returns at most limit entries about a subject, newest first.
func List(ctx context.Context, db postgres.Handle, operator int64, subject string, limit int) ([]Entry, error) {
	var entries []Entry
	err := db.SelectContext(ctx, &entries, `
		SELECT id, at, actor, action, subject, detail FROM audit_log
		WHERE operator_id = $1 AND subject = $2
		ORDER BY id DESC LIMIT $3`, operator, subject, limit)
	return entries, err
}

// Search returns a page of the entries whose action, subject or detail holds text, newest first.
// An action is found as it is stored or as words, such as "user signed in".
// An actor that is not empty narrows them to that one's changes.
func Search(ctx context.Context, db postgres.Handle, operator int64, text, actor string, offset, limit int) ([]Entry, error) {
	var entries []Entry
	err := db.SelectContext(ctx, &entries, `
		SELECT id, at, actor, action, subject, detail FROM audit_log
		WHERE operator_id = $1 AND ($3 = '' OR actor = $3)
			AND ($2 = '' OR strpos(lower(concat_ws(' ', translate(action, '._', '  '), action, subject, detail)), lower($2)) > 0)
		ORDER BY id DESC OFFSET $4 LIMIT $5`, operator, text, actor, offset, limit)
	return entries, err
}
