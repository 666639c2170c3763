// Package payments takes guests' money through Stripe Checkout.
//
// Only a webhook with a good signature records a payment. One that is repeated, late or out of order
// changes nothing more, and money that cannot pay for what it was meant for is put to a person.
package payments

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/stripe/stripe-go/v85"

	"innkeep/internal/clock"
	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
)

// Stripe opens Checkouts and settles them. It implements booking.Till.
type Stripe struct {
	DB      *sqlx.DB
	Clock   *clock.Clock
	Codes   *passcode.Codes
	BaseURL string // where people reach this server
	API     string // in place of Stripe's address, for tests
}

// checkoutLasts is just over the 30 minutes that Stripe allows at least.
const checkoutLasts = 31 * time.Minute

// order is what a guest sees on Stripe's page.
type order struct {
	amount      money.Amount
	item, email string
	language    i18n.Language
	back        string // the path that the guest returns to
}

// Returned is the query parameter on the page that a guest comes back to after paying. It proves nothing.
const Returned = "paid"

var (
	errUnavailable = problem.Unavailable("the payment page could not be opened")
	stripeClient   = &http.Client{Timeout: 15 * time.Second}
)

// createSession returns the address of a new Checkout. It offers cards alone, wallets included,
// because a payment that takes days to clear would outlast the hold.
func (s *Stripe) createSession(ctx context.Context, key, reference string, o order) (string, error) {
	units, exact := stripeUnits(o.amount)
	if !exact {
		return "", errUnavailable
	}
	params := &stripe.CheckoutSessionCreateParams{
		Mode:               stripe.String(stripe.CheckoutSessionModePayment),
		PaymentMethodTypes: stripe.StringSlice([]string{"card"}),
		AdaptivePricing:    &stripe.CheckoutSessionCreateAdaptivePricingParams{Enabled: new(false)},
		ClientReferenceID:  &reference,
		ExpiresAt:          new(time.Now().Add(checkoutLasts).Unix()), // Stripe keeps the real time, whatever the program's clock says.
		Locale:             new(cmp.Or(string(o.language), "auto")),
		SuccessURL:         new(s.BaseURL + o.back + "?" + Returned + "=1"),
		CancelURL:          new(s.BaseURL + o.back),
		PaymentIntentData:  &stripe.CheckoutSessionCreatePaymentIntentDataParams{Description: &o.item},
		LineItems: []*stripe.CheckoutSessionCreateLineItemParams{{
			Quantity: new(int64(1)),
			PriceData: &stripe.CheckoutSessionCreateLineItemPriceDataParams{
				Currency: new(strings.ToLower(o.amount.Currency)), UnitAmount: &units,
				ProductData: &stripe.CheckoutSessionCreateLineItemPriceDataProductDataParams{Name: &o.item},
			},
		}},
	}
	if o.email != "" {
		params.CustomerEmail = &o.email
	}
	params.SetIdempotencyKey(reference)
	config := &stripe.BackendConfig{
		HTTPClient: stripeClient, MaxNetworkRetries: new(int64(1)), EnableTelemetry: new(false),
		LeveledLogger: &stripe.LeveledLogger{Level: stripe.LevelNull}, URL: new(cmp.Or(s.API, stripe.APIURL)),
	}
	session, err := stripe.NewClient(key, stripe.WithBackends(stripe.NewBackendsWithConfig(config))).V1CheckoutSessions.Create(ctx, params)
	if refusal, ok := errors.AsType[*stripe.Error](err); ok {
		// Its message may quote the key or the guest's address.
		err = fmt.Errorf("answered %d %s %s %s", refusal.HTTPStatusCode, refusal.Type, refusal.Code, refusal.Param)
	}
	if err != nil {
		slog.WarnContext(ctx, "Stripe opened no Checkout", "error", err)
		return "", errUnavailable
	}
	return session.URL, nil
}

// Stripe counts in hundredths, apart from these. For ISK and UGX it does so although they have no such unit.
var (
	inWholeUnits  = strings.Fields("BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF")
	inThousandths = strings.Fields("BHD JOD KWD OMR TND")
)

// stripeUnits returns an amount as Stripe counts it, and whether nothing was lost.
func stripeUnits(a money.Amount) (units int64, exact bool) {
	digits := 2
	if slices.Contains(inWholeUnits, a.Currency) {
		digits = 0
	} else if slices.Contains(inThousandths, a.Currency) {
		digits = 3
	}
	units, exact = a.Minor, true
	for range digits - money.Digits(a.Currency) {
		units *= 10
	}
	for range money.Digits(a.Currency) - digits {
		units, exact = units/10, exact && units%10 == 0
	}
	return units, exact
}
