package llm

import (
	"context"
	"regexp"
	"slices"

	"innkeep/agent/tool"
	"innkeep/internal/postgres"
	"innkeep/knowledge"
	"innkeep/knowledge/secret"
)

const struck = "[hidden]"

// alwaysStruck matches a mailed code, also typed in two halves, and the path of a link that grants something.
const alwaysStruck = `\b\d{3}[ -]?\d{3}\b|/(?:s|a|checkout)/[\w.~-]{16,}`

// striker removes secrets from text that is about to leave the server.
type striker struct{ secrets *regexp.Regexp }

// newStriker knows the door codes of the guest's stays, and the secrets in the manuals of the homes in this conversation.
func newStriker(ctx context.Context, db postgres.Handle, t *tool.Turn) (striker, error) {
	homes := append([]int64{t.State.Topic, t.State.Page}, t.Said.Homes...)
	var secrets []string
	for _, stay := range t.Stays {
		homes, secrets = append(homes, stay.PropertyID), append(secrets, stay.DoorCode)
	}
	known, err := knowledge.KnownSecrets(ctx, db, t.Conversation.Operator, homes)
	if err != nil {
		return striker{}, err
	}
	return striker{secret.Matcher(append(secrets, known...), alwaysStruck)}, nil
}

func (s striker) text(text string) string { return s.secrets.ReplaceAllLiteralString(text, struck) }

// messages leaves calls alone: a model wrote those, from text that had been struck.
func (s striker) messages(messages []Message) []Message {
	clean := slices.Clone(messages)
	for i := range clean {
		clean[i].Text = s.text(clean[i].Text)
	}
	return clean
}
