package accounts

import (
	"context"
	"strings"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
)

// Actors turns the actors of the audit log into names that a person knows.
type Actors map[string]string

// ReadActors returns the names of an operator's users and API tokens.
func ReadActors(ctx context.Context, db postgres.Handle, operator int64) (Actors, error) {
	var rows []struct{ Actor, Name string }
	err := db.SelectContext(ctx, &rows, `
		SELECT 'user:' || id AS actor, name FROM users WHERE operator_id = $1
		UNION ALL SELECT 'token:' || id, name || ' (API)' FROM api_tokens WHERE operator_id = $1`, operator)
	actors := make(Actors, len(rows))
	for _, row := range rows {
		actors[row.Actor] = row.Name
	}
	return actors, err
}

// Name returns who an actor such as "user:7" or "conversation:12" is.
func (a Actors) Name(actor string) string {
	if name, known := a[actor]; known {
		return name
	}
	switch kind, _, _ := strings.Cut(actor, ":"); kind {
	case "conversation":
		return "Guest, in the chat"
	case "form", "guest":
		return "Guest"
	case "token":
		return "A revoked API token"
	case "feed":
		return "A channel's calendar"
	case "issue":
		return "A repair"
	case audit.System:
		return "Innkeep"
	case "admin":
		return "The host"
	case "stripe":
		return "Stripe"
	default:
		return actor
	}
}
