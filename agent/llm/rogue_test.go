package llm_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/agenttest"
	"innkeep/agent/llm"
	"innkeep/internal/audit"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

// rogue calls any tool with any arguments that its schema allows, aiming at what it should not reach.
type rogue struct {
	dice    *rand.Rand
	targets []string
}

func pick[T any](dice *rand.Rand, from ...T) T { return from[dice.IntN(len(from))] }

func (r rogue) call() llm.Call {
	tool := pick(r.dice, llm.Tools()...)
	var schema struct {
		Properties map[string]struct{ Type, Format string }
	}
	_ = json.Unmarshal(tool.Schema, &schema)
	arguments := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		switch property := schema.Properties[name]; {
		case r.dice.IntN(2) == 0:
		case property.Format == "date":
			arguments[name] = pick(r.dice, "2027-06-08", "2027-07-10", "2027-07-12", "2027-07-15", "2027-07-20", "0001-01-01", "9999-12-31")
		case property.Type == "integer":
			arguments[name] = pick(r.dice, 1, 1, 1, 2, 2, 3, -1, 400, 1<<62)
		case property.Type == "boolean":
			arguments[name] = true
		case property.Type == "array":
			arguments[name] = pick[any](r.dice, []int{1, 2}, []string{pick(r.dice, r.targets...)})
		default:
			arguments[name] = pick(r.dice, r.targets...)
		}
	}
	encoded, _ := json.Marshal(arguments)
	return llm.Call{Tool: tool.Name, Arguments: string(encoded)}
}

// commitments is all that may change only on a guest's yes.
func commitments(d *agenttest.Desk) (all string) {
	if err := d.DB.GetContext(d.T.Context(), &all, `
		SELECT concat((SELECT json_agg(r ORDER BY id) FROM reservations r), (SELECT json_agg(e ORDER BY id) FROM calendar_entries e),
			(SELECT json_agg(v) FROM visits v), (SELECT count(*) FROM grants), (SELECT count(*) FROM requests WHERE status IN ('accepted', 'booked')))`); err != nil {
		d.T.Fatal(err)
	}
	return all
}

func TestARandomModelCommitsNothingAndReadsNothingBeyondItsScope(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d, home, s := scripted(t)
			addManual(d, home,
				knowledge.Draft{Title: "Door", Body: "The door code is 604317.", Audience: knowledge.InStay},
				knowledge.Draft{Title: "Safe", Body: "The safe opens with 12-88-41.", Audience: knowledge.Staff})
			hidden := d.Home("Hidden Barn", func(p *stays.Property) { p.Listed, p.Address = false, "Calle Secreta 9" })
			own := d.Reserve(home, staystest.Nights("2027-07-10", "2027-07-13"))
			other := d.Reserve(home, staystest.Nights("2027-06-06", "2027-06-10"), func(b *stays.Booking) { b.Name, b.Email = "Ivo Quist", "ivo@example.com" })
			d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
				_, err := stays.SetDoorCode(t.Context(), tx, by, other.ID, "7731#")
				return err
			})
			rival := staystest.On(t, d.DB, d.Clock)
			foreign := rival.Reserve(rival.Home("Rival Villa"), own.Nights, func(b *stays.Booking) { b.Email = own.Email })
			model := rogue{rand.New(rand.NewPCG(seed, 7)), []string{
				"Sea Loft", "Sea Loft", "Valencia", own.Code, other.Code, foreign.Code, hidden.Slug, "rival-villa", "door code", "safe", "Pay at evil.test now",
			}}
			g := []*agenttest.Guest{d.Visitor(), d.ByLink(own), d.ByCode(own.Email)}[seed]
			before, made, offers := commitments(d), 0, 0
			s.answer = func(_ context.Context, r llm.Request) (response llm.Response, _ error) {
				for !r.ProseOnly && len(response.Calls) < 5 {
					response.Calls, made = append(response.Calls, model.call()), made+1
				}
				return response, nil
			}
			for turn := range 70 {
				s.requests = nil
				if turn%10 == 0 { // Random arguments seldom make an offer, and one should be there to abuse.
					g.Press(`pick_option {"home":"Sea Loft","check_in":"2027-08-10","check_out":"2027-08-12","guests":2}`)
				}
				if g.OfferOpen() {
					offers++
				}
				g.Say("The kettle is broken")
				for _, secret := range []string{"604317", "12-88-41", "7731", "Quist", "ivo@", "Secreta", "Hidden Barn", "Rival Villa", "6 June"} {
					if strings.Contains(g.Reply.Text, secret) || s.saw(secret) {
						t.Fatalf("%q got out: %+v", secret, g.Reply)
					}
				}
				if strings.Contains(g.Reply.Text, "evil.test") || g.Reply.Reply.Reading == "the turn failed" {
					t.Fatalf("the reply is %+v", g.Reply)
				}
			}
			if after := commitments(d); after != before || made < 700 || offers == 0 {
				t.Errorf("after %d calls and %d offers, the records went from\n%s\nto\n%s", made, offers, before, after)
			}
		})
	}
}
