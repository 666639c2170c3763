package knowledge

import "slices"

// NewlyExposes reports whether the draft would make a code or password public that its saved form did not.
// For a new section, saved is the zero Draft.
func (d Draft) NewlyExposes(saved Draft) bool {
	alreadyPublic := saved.Exposes() && slices.Equal(saved.Secrets(), d.Secrets())
	return d.Exposes() && !alreadyPublic
}
