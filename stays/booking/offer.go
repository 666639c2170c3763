package booking

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/request"
)

// Terms is exactly what a guest is asked to agree to.
type Terms struct {
	Version int `json:"v"`
	stays.Nights
	Guests int          `json:"guests"`
	Quote  stays.Quote  `json:"quote"` // of a cancellation, the total is the fee
	Policy stays.Policy `json:"policy"`
	Before *Before      `json:"before,omitempty"` // for a change or a cancellation
}

const termsVersion = 1

func (t Terms) equal(other Terms) bool { return reflect.DeepEqual(t, other) }

// Before is the reservation as it stood when a change or cancellation was offered.
type Before struct {
	Code string `json:"code"`
	stays.Nights
	Guests int          `json:"guests"`
	Total  money.Amount `json:"total"`
	Paid   money.Amount `json:"paid"`
}

// Offer is a request to book, change or cancel a stay, with its terms.
type Offer struct {
	request.Request
	Terms Terms
}

// OfferOf reads the terms of a request about a stay.
func OfferOf(r request.Request) (Offer, error) {
	if r.Kind == request.Visit {
		return Offer{}, problem.NotFound("there is no such offer")
	}
	offer := Offer{Request: r}
	if err := json.Unmarshal(r.RawTerms, &offer.Terms); err != nil {
		return offer, fmt.Errorf("read the terms of request %d: %w", r.ID, err)
	}
	return offer, nil
}

// Get returns an offer as it now stands.
func Get(ctx context.Context, db postgres.Handle, operator, id int64) (Offer, error) {
	r, err := request.Get(ctx, db, operator, id)
	if err != nil {
		return Offer{}, err
	}
	return OfferOf(r)
}

func lock(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (Offer, error) {
	r, err := request.Lock(ctx, tx, by.Operator, id)
	if err != nil {
		return Offer{}, err
	}
	return OfferOf(r)
}

// Ask is what a guest would like.
type Ask struct {
	Holder      string // "conversation:12", or for a form "form:" and something unguessable
	Language    i18n.Language
	Kind        request.Kind
	PropertyID  int64
	Reservation *int64       // for a change or a cancellation
	Nights      stays.Nights // unused for a cancellation, as is Guests
	Guests      int
}

func (o Offer) ask() Ask {
	return Ask{
		Holder: o.Holder, Language: o.Language, Kind: o.Kind, PropertyID: o.PropertyID,
		Reservation: o.ReservationID, Nights: o.Terms.Nights, Guests: o.Terms.Guests,
	}
}

// Propose prices what a guest asks for against the live records and opens a request on those terms,
// in place of the holder's unanswered one. It holds nothing. It refuses with a [stays.Obstacle].
// The request can be accepted only after [Deliver].
func Propose(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ask Ask, why request.Evidence) (Offer, error) {
	terms, err := Preview(ctx, tx, by.Operator, ask, by.At)
	if err != nil {
		return Offer{}, err
	}
	r, err := request.Open(ctx, tx, by, request.Draft{
		Holder: ask.Holder, Kind: ask.Kind, PropertyID: ask.PropertyID, ReservationID: ask.Reservation, Language: ask.Language, Terms: terms,
	}, why)
	return Offer{r, terms}, err
}

// Deliver records that an offer's terms are being shown to the guest, which starts its 30 minutes.
func Deliver(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer *Offer, why request.Evidence) error {
	shown := fmt.Sprintf("%s for %d, %s", offer.Terms.Nights, offer.Terms.Guests, offer.Terms.Quote.Total)
	return request.Advance(ctx, tx, by, &offer.Request, request.Offered, why.Because(shown))
}

// Stands reports whether an offer's terms are those that the records give now.
// If the stay cannot be had at all, the error holds the [stays.Obstacle].
func Stands(ctx context.Context, db postgres.Handle, operator int64, offer Offer, now time.Time) (bool, error) {
	terms, err := Preview(ctx, db, operator, offer.ask(), now)
	return err == nil && terms.equal(offer.Terms), err
}
