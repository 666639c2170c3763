package knowledge

import (
	"context"
	"slices"

	"github.com/lib/pq"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/secret"
)

// Secrets lists what looks like a door code or a password in the draft.
func (d Draft) Secrets() []string {
	return secret.Find(d.Title, d.Body, lexicon.Detect(d.Title+"\n"+d.Body, i18n.English))
}

// Exposes reports whether the draft would show what looks like a code or a password to anyone who asks.
func (d Draft) Exposes() bool { return d.Audience == Public && len(d.Secrets()) > 0 }

// Guarded returns the draft with an audience that suits its secrets, if it exposes any: guests may have the Wi-Fi
// password, only staff the master key, and any other code waits for the stay.
func (d Draft) Guarded() Draft {
	if !d.Exposes() {
		return d
	}
	text := d.Title + "\n" + d.Body
	terms := lexicon.Read(text, lexicon.Detect(text, i18n.English))
	switch {
	case terms.Name(lexicon.SpareKey) && !terms.Name(lexicon.Entry):
		d.Audience = Staff
	case terms.Name(lexicon.WiFi) && len(d.Secrets()) == 1 && !slices.ContainsFunc([]lexicon.Topic{lexicon.Entry, lexicon.Keys, lexicon.Safe}, terms.Name):
		d.Audience = Guests
	default:
		d.Audience = InStay
	}
	return d
}

// KnownSecrets lists the codes and passwords in the non-public sections of some homes and of the shared manual,
// so that they can be struck from text that leaves the server.
func KnownSecrets(ctx context.Context, db postgres.Handle, operator int64, homes []int64) ([]string, error) {
	var sections []Section
	err := db.SelectContext(ctx, &sections, `
		SELECT `+sectionColumns+` FROM manual_sections s
		WHERE operator_id = $1 AND manual_id = ANY($2) AND audience <> 'public'`, operator, append(pq.Int64Array{Shared}, homes...))
	var secrets []string
	for _, section := range sections {
		secrets = append(secrets, secret.Find(section.Title, section.Body, section.Language)...)
	}
	slices.Sort(secrets)
	return slices.Compact(secrets), err
}
