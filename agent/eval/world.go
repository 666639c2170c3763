package eval

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/token"
	"innkeep/issues/visits"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/stays"
	"innkeep/stays/access"
)

// start is the Monday morning on which every story begins.
var start = time.Date(2027, time.June, 7, 9, 0, 0, 0, time.UTC)

// otherGuest has the stays that are sold meanwhile.
var otherGuest = stays.Guest{Name: "Tomas Quillfeldt", Email: "someone.else@example.com"}

// homes is every story's portfolio. A search in Valencia shows them in this order. The first has the manual.
var homes = []struct {
	name, city string
	rate       int64
}{
	{"Sea Loft", "Valencia", 8000}, {"Orange Court", "Valencia", 9500}, {"Market Attic", "Valencia", 11000},
	{"Dune Cottage", "Valencia", 13000}, {"Bell Tower Flat", "Seville", 12000},
}

// world is one operator and one guest, for one telling of a story.
type world struct {
	agent        *agent.Agent
	operator     int64
	homes        map[string]*stays.Property
	stale        staleHomes
	listener     *listener // nil for the built-in reader
	staff        int64     // the only member
	email        string
	booking      string // the code of the guest's first stay
	otherBooking string // the code of the other guest's latest
	token        string
}

func (w *world) write(ctx context.Context, change func(*sqlx.Tx, audit.Stamp) error) error {
	return postgres.InTx(ctx, w.agent.DB, func(tx *sqlx.Tx) error {
		return change(tx, audit.Stamp{Operator: w.operator, Actor: audit.System, At: w.agent.Clock.Now()})
	})
}

func (w *world) open(ctx context.Context, story Story) error {
	slug := "inn-" + strings.ToLower(token.Code(10))
	w.email, w.homes = slug+"@example.com", map[string]*stays.Property{}
	err := w.write(ctx, func(tx *sqlx.Tx, by audit.Stamp) error {
		operator, err := accounts.CreateOperator(ctx, tx, by, accounts.Operator{Slug: slug, Name: "Seaside Stays", Email: "desk@example.com"})
		if err != nil {
			return err
		}
		w.operator, by.Operator = operator.ID, operator.ID
		staff, err := accounts.AddUser(ctx, tx, by, accounts.User{Name: "Rui Costa", Email: "rui." + w.email, Role: accounts.Staff})
		if err != nil {
			return err
		}
		w.staff = staff.ID
		if err := w.addHomes(ctx, tx, by); err != nil {
			return err
		}
		return w.addGuest(ctx, tx, by, story)
	})
	if err != nil {
		return fmt.Errorf("set up %q: %w", story.Name, err)
	}
	return (&knowledge.Indexer{DB: w.agent.DB, Encoder: w.agent.Encoder}).Sweep(ctx)
}

func (w *world) addHomes(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	for _, home := range homes {
		p := stays.NewProperty()
		p.Slug, p.Name, p.City = strings.ToLower(strings.ReplaceAll(home.name, " ", "-")), home.name, home.city
		p.Timezone, p.MaxGuests, p.Currency, p.NightlyRate, p.CleaningFee = "Europe/Madrid", 4, "EUR", home.rate, 3000
		if err := stays.SaveProperty(ctx, tx, by, p); err != nil {
			return err
		}
		w.homes[home.name] = p
	}
	text, err := files.ReadFile("manual.md")
	if err != nil {
		return err
	}
	manual, err := document.Read(ctx, text)
	if err != nil {
		return err
	}
	_, err = knowledge.Replace(ctx, tx, by, w.homes[homes[0].name].ID, manual.Sections, "")
	return err
}

func (w *world) addGuest(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, story Story) (err error) {
	opening := agent.Opening{Language: "en"}
	if story.Page != "" {
		opening.Page = w.homes[story.Page].ID
	}
	for _, own := range story.Own {
		r, err := w.book(ctx, tx, by, own, stays.Guest{Name: "Nora Berg", Email: w.email, Phone: "+447700900456"})
		if err != nil {
			return err
		}
		w.booking = cmp.Or(w.booking, r.Code)
		if story.Proof == "link" && opening.Link == nil {
			if opening.Link, err = linkTo(ctx, tx, by, r); err != nil {
				return err
			}
		}
	}
	conversation, token, err := agent.Start(ctx, tx, by, opening)
	if err != nil {
		return err
	}
	w.token = token
	if story.Proof == "email" {
		return access.GrantEmail(ctx, tx, by, conversation.Holder(), w.email)
	}
	return nil
}

func linkTo(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation) (*access.Link, error) {
	secret, err := access.NewLink(ctx, tx, by, r)
	if err != nil {
		return nil, err
	}
	link, err := access.FindLink(ctx, tx, secret)
	return &link, err
}

func (w *world) book(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s Stay, guest stays.Guest) (stays.Reservation, error) {
	return stays.Book(ctx, tx, by, stays.Booking{
		PropertyID: w.homes[s.Home].ID, Nights: stays.Nights{CheckIn: s.In, CheckOut: s.Out}, Guests: 2, Source: s.Source, Guest: guest,
	})
}

// calendar returns every commitment, such as "stay Sea Loft 2027-07-10 to 2027-07-13" or "visit Sea Loft Fri 09:00".
func (w *world) calendar(ctx context.Context) (entries []string, err error) {
	db, now := w.agent.DB, w.agent.Clock.Now()
	if err := db.SelectContext(ctx, &entries, `
		SELECT format('%s %s %s to %s', e.kind, p.name, e.check_in, e.check_out)
		FROM calendar_entries e JOIN properties p ON (p.operator_id, p.id) = (e.operator_id, e.property_id)
		WHERE e.operator_id = $1 AND coalesce(e.expires_at > $2, true) ORDER BY e.check_in, p.name`, w.operator, now); err != nil {
		return nil, err
	}
	booked, err := visits.Between(ctx, db, w.operator, now, now.AddDate(1, 0, 0))
	for _, v := range booked {
		entries = append(entries, "visit "+v.PropertyName+v.Start.Format(" Mon 15:04"))
	}
	return entries, err
}
