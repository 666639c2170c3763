package visits

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays/request"
)

// ErrTaken refuses a time at which nobody can come.
var ErrTaken = problem.Conflict("nobody is free at that time")

// ErrGone refuses to change a visit that has begun or was cancelled.
var ErrGone = problem.Conflict("that visit can no longer be changed")

// Terms is exactly what a guest is asked to agree to.
type Terms struct {
	Version int `json:"v"`
	Job
	Cancel bool         `json:"cancel,omitempty"`
	Name   string       `json:"name,omitempty"` // of the service
	Start  time.Time    `json:"start"`
	End    time.Time    `json:"end"`
	Before time.Time    `json:"before,omitzero"` // the present start of a visit that is moved
	Price  money.Amount `json:"price"`

	// Not stored: they are worked out again when the guest says yes.
	home    int64
	visitor int64
}

const termsVersion = 1

func (t Terms) equal(other Terms) bool {
	return t.Job == other.Job && t.End.Equal(other.End) && t.Before.Equal(other.Before) && t.Price == other.Price
}

// Offer is a request to book, move or cancel a visit, with its terms.
type Offer struct {
	request.Request
	Terms Terms
}

// OfferOf reads the terms of a request about a visit.
func OfferOf(r request.Request) (Offer, error) {
	if r.Kind != request.Visit {
		return Offer{}, problem.NotFound("there is no such offer")
	}
	offer := Offer{Request: r}
	if err := json.Unmarshal(r.RawTerms, &offer.Terms); err != nil {
		return offer, fmt.Errorf("read the terms of request %d: %w", r.ID, err)
	}
	return offer, nil
}

// Ask is what a guest would like. Its job names their stay.
type Ask struct {
	Holder   string
	Language i18n.Language
	Job
	Start  time.Time // in the home's zone; unused for a cancellation
	Cancel bool
}

func (o Offer) ask() Ask {
	return Ask{Holder: o.Holder, Language: o.Language, Job: o.Terms.Job, Start: o.Terms.Start, Cancel: o.Terms.Cancel}
}

// Propose opens a request on the terms that the records give now, in place of the holder's
// unanswered one. It holds nothing, and refuses with [ErrTaken] or [ErrGone]. The request can be
// accepted only after [Deliver].
func Propose(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ask Ask, why request.Evidence) (Offer, error) {
	terms, err := termsFor(ctx, tx, by.Operator, ask, by.At)
	if err != nil {
		return Offer{}, err
	}
	r, err := request.Open(ctx, tx, by, request.Draft{
		Holder: ask.Holder, Kind: request.Visit, PropertyID: terms.home, ReservationID: &ask.Reservation, Language: ask.Language, Terms: terms,
	}, why)
	return Offer{r, terms}, err
}

// Stands reports whether an offer's terms are those that the records give now.
func Stands(ctx context.Context, db postgres.Handle, operator int64, offer Offer, now time.Time) (bool, error) {
	terms, err := termsFor(ctx, db, operator, offer.ask(), now)
	if errors.Is(err, ErrTaken) || errors.Is(err, ErrGone) {
		return false, nil
	}
	return err == nil && terms.equal(offer.Terms), err
}

func termsFor(ctx context.Context, db postgres.Handle, operator int64, ask Ask, now time.Time) (Terms, error) {
	// An offer made with an hour's notice must survive the time that the guest takes to answer.
	p, err := planFor(ctx, db, operator, ask.Job, civil.DateOf(ask.Start), now.Add(-request.OfferLasts))
	if err != nil {
		return Terms{}, err
	}
	start := ask.Start.In(p.zone)
	terms := Terms{Version: termsVersion, Job: ask.Job, Cancel: ask.Cancel, Name: p.service, Start: start, End: start.Add(p.length), Price: p.price, home: p.home.ID}
	if ask.Visit != 0 {
		v, err := ByID(ctx, db, operator, ask.Visit)
		if err != nil {
			return Terms{}, err
		}
		if v.Cancelled || !v.Start.After(now) {
			return Terms{}, ErrGone
		}
		if ask.Cancel {
			terms.Start, terms.End = v.Start, v.End
			return terms, nil
		}
		terms.Before = v.Start
	}
	person, free := p.whoIsFree(start)
	if !free {
		return Terms{}, ErrTaken
	}
	terms.visitor = person.ID
	return terms, nil
}
