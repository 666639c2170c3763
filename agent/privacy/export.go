package privacy

import (
	"context"
	"fmt"
	"time"

	"innkeep/internal/postgres"
	"innkeep/stays"
)

// Dossier is what a guest is given when they ask for their data. It holds no door code and no note of staff's.
type Dossier struct {
	Version   int       `json:"version"`
	Email     string    `json:"email,omitempty"`
	Stays     []stay    `json:"stays"`
	Requests  []request `json:"requests"`
	Messages  []message `json:"messages"`
	Reports   []report  `json:"reports"`
	Questions []said    `json:"questions"`
	Photos    []photo   `json:"photos"`
}

type stay struct {
	Code string `json:"code"`
	Home string `json:"home"`
	stays.Nights
	Status   stays.Status `json:"status"`
	Source   stays.Source `json:"source"`
	Name     string       `json:"name"`
	Email    string       `json:"email"`
	Phone    string       `json:"phone"`
	Guests   int          `json:"guests,omitzero"`
	Currency string       `json:"currency"`
	Total    *string      `json:"total"`
	Paid     string       `json:"paid"`
}

type request struct {
	At     time.Time `db:"at"         json:"at"`
	Kind   string    `db:"kind"       json:"kind"`
	Status string    `db:"status"     json:"status"`
	Name   string    `db:"guest_name" json:"name"`
	Email  string    `db:"email"      json:"email"`
	Phone  string    `db:"phone"      json:"phone"`
}

type said struct {
	At   time.Time `db:"at"   json:"at"`
	Text string    `db:"text" json:"text"`
}

type message struct {
	Conversation int64  `db:"conversation_id" json:"conversation"`
	Role         string `db:"role"            json:"role"`
	said
}

type report struct {
	Issue string `db:"ref" json:"issue"`
	said
}

type photo struct {
	At   time.Time `db:"added_at"   json:"at"`
	Type string    `db:"large_type" json:"type"`
	Data []byte    `db:"large"      json:"base64"`
}

// Export gathers a guest's dossier.
func Export(ctx context.Context, db postgres.Handle, operator int64, g Guest) (Dossier, error) {
	d := Dossier{
		Version: 1, Email: g.Email,
		Stays: []stay{}, Requests: []request{}, Messages: []message{}, Reports: []report{}, Questions: []said{}, Photos: []photo{},
	}
	for _, r := range g.Reservations {
		s := stay{
			Code: r.Code, Home: r.PropertyName, Nights: r.Nights, Status: r.Status, Source: r.Source,
			Name: r.Name, Email: r.Email, Phone: r.Phone, Guests: r.Guests, Currency: r.Currency, Paid: r.Paid().Decimal(),
		}
		if total, known := r.Total(); known {
			s.Total = new(total.Decimal())
		}
		d.Stays = append(d.Stays, s)
	}
	sent := []any{operator, g.reservationIDs(), holders(g.Conversations)}
	for _, part := range []struct {
		into  any
		query string
		args  []any
	}{
		{&d.Requests, `SELECT created_at AS at, kind, status, guest_name, email, phone FROM requests
			WHERE operator_id = $1 AND id = ANY($2) ORDER BY id`, []any{operator, g.Requests}},
		{&d.Messages, `SELECT conversation_id, role, created_at AS at, text FROM messages
			WHERE operator_id = $1 AND conversation_id = ANY($2) AND status = 'sent' ORDER BY conversation_id, id`, []any{operator, g.Conversations}},
		{&d.Questions, `SELECT asked_at AS at, text FROM manual_questions
			WHERE operator_id = $1 AND holder = ANY($2) ORDER BY id`, []any{operator, holders(g.Conversations)}},
		{&d.Reports, `SELECT (SELECT ref FROM issues WHERE operator_id = $1 AND id = issue_id), at, text FROM issue_entries
			WHERE kind = 'report' AND ` + guestsReports + ` ORDER BY id`, sent},
		{&d.Photos, `SELECT added_at, large_type, large FROM issue_photos WHERE ` + guestsReports + ` ORDER BY id`, sent},
	} {
		if err := db.SelectContext(ctx, part.into, part.query, part.args...); err != nil {
			return Dossier{}, fmt.Errorf("export a guest: %w", err)
		}
	}
	return d, nil
}
