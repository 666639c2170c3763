// Package stripetest stands in for Stripe on loopback. It refuses what Stripe's API reference says
// is refused of the few parameters that Innkeep sends, and signs webhooks as Stripe does.
package stripetest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stripe/stripe-go/v85/webhook"
)

// The account's secrets.
const (
	Key           = "sk_test_local"
	WebhookSecret = "whsec_local" //nolint:gosec // It signs nothing outside tests.
)

// Server keeps the Checkout Sessions that it is asked for.
type Server struct {
	URL string

	mu       sync.Mutex
	sessions []Session
}

// Session is a Checkout Session, with the parameters that made it.
type Session struct {
	ID     string
	Params url.Values
}

// NewServer starts a server for the rest of the test.
func NewServer(t testing.TB) *Server {
	s, routes := &Server{}, http.NewServeMux()
	routes.HandleFunc("POST /v1/checkout/sessions", s.create)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Sessions returns the sessions so far, oldest first.
func (s *Server) Sessions() []Session {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.sessions)
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, 64<<10)
	expiry, _ := strconv.ParseInt(r.PostFormValue("expires_at"), 10, 64)
	lasts, session := time.Until(time.Unix(expiry, 0)), Session{Params: r.PostForm}
	switch {
	case r.Header.Get("Authorization") != "Bearer "+Key:
		refuse(w, http.StatusUnauthorized, "")
	case r.PostFormValue("mode") != "payment":
		refuse(w, http.StatusBadRequest, "mode")
	case lasts < 30*time.Minute || lasts > 24*time.Hour:
		refuse(w, http.StatusBadRequest, "expires_at")
	case session.Amount() < 1 || r.PostFormValue("line_items[0][price_data][product_data][name]") == "":
		refuse(w, http.StatusBadRequest, "line_items")
	default:
		s.mu.Lock()
		defer s.mu.Unlock()
		session.ID = fmt.Sprint("cs_test_", len(s.sessions)+1)
		s.sessions = append(s.sessions, session)
		_ = json.NewEncoder(w).Encode(map[string]string{"id": session.ID, "object": "checkout.session", "url": s.URL + "/c/pay/" + session.ID})
	}
}

func refuse(w http.ResponseWriter, status int, param string) {
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"error": {"type": "invalid_request_error", "param": %q}}`, param)
}

// Amount returns what the session asks for, as Stripe counts it.
func (s Session) Amount() int64 {
	amount, _ := strconv.ParseInt(s.Params.Get("line_items[0][price_data][unit_amount]"), 10, 64)
	return amount
}

// Paid returns the webhook that says that the session was paid, and its Stripe-Signature header.
func (s Session) Paid() (payload []byte, signature string) { return s.event("completed", "paid") }

// Expired is [Session.Paid] for a session that ran out.
func (s Session) Expired() (payload []byte, signature string) { return s.event("expired", "unpaid") }

func (s Session) event(what, paymentStatus string) ([]byte, string) {
	payload := fmt.Appendf(nil, `{"object": "event", "type": "checkout.session.%s", "data": {"object": {"id": %q, "object": "checkout.session",
		"client_reference_id": %q, "payment_status": %q, "payment_intent": "pi_%s", "amount_total": %d, "currency": %q}}}`,
		what, s.ID, s.Params.Get("client_reference_id"), paymentStatus, s.ID, s.Amount(), s.Params.Get("line_items[0][price_data][currency]"))
	return payload, webhook.GenerateTestSignedPayload(&webhook.UnsignedPayload{Payload: payload, Secret: WebhookSecret}).Header
}
