package rig

import (
	"bytes"
	"context"
	"fmt"
	"net/http"

	"cloud.google.com/go/civil"
)

// HomesPerCity is how many homes [Operator.AddHomes] puts in a city before it moves on to the next.
const HomesPerCity = 100

// Cities are where the homes are.
var Cities = []string{"Valencia", "Seville", "Granada", "Bilbao", "Toledo", "Girona", "Cadiz", "Murcia", "Oviedo", "Burgos"}

// Operator is a business on the rig, as its API token sees it.
type Operator struct {
	Slug, Token string
	Via         Caller
}

// NewOperator creates an operator.
func NewOperator(ctx context.Context, via Caller, slug string) (Operator, error) {
	type named struct {
		Slug string `json:"slug"`
		Name string `json:"name"`
	}
	o := Operator{Via: via}
	err := via.Call(ctx, Request{Method: http.MethodPost, Path: "/api/v1/operators", Token: adminToken, Body: named{slug, slug}}, &o)
	return o, err
}

// Call sends a request to a path under /api/v1.
func (o Operator) Call(ctx context.Context, method, path string, body, answer any) error {
	return o.Via.Call(ctx, Request{Method: method, Path: "/api/v1" + path, Token: o.Token, Body: body}, answer)
}

// HomeSlug is the slug of home n, which is the same at every operator.
func HomeSlug(n int) string { return fmt.Sprintf("villa-%d", n) }

// HomeName is the name of home n, which holds the operator's slug.
func (o Operator) HomeName(n int) string { return fmt.Sprintf("Villa %s %04d", o.Slug, n) }

// AddHomes imports homes numbered from 0.
func (o Operator) AddHomes(ctx context.Context, count int) error {
	sheet := bytes.NewBufferString("slug,name,city,timezone,max_guests,nightly_rate,cleaning_fee,currency\n")
	for n := range count {
		fmt.Fprintf(sheet, "%s,%s,%s,Europe/Madrid,%d,%d,40,EUR\n", HomeSlug(n), o.HomeName(n), Cities[n/HomesPerCity], 4+n%5, 70+n*7%120)
	}
	return o.Call(ctx, http.MethodPost, "/imports/properties", sheet.Bytes(), nil)
}

// Hire adds a user.
func (o Operator) Hire(ctx context.Context, email, role string) error {
	type user struct {
		Name  string `json:"name"`
		Email string `json:"email"`
		Role  string `json:"role"`
	}
	return o.Call(ctx, http.MethodPost, "/users", user{"Sam Ortega", email, role}, nil)
}

type stay struct {
	Property string     `json:"property"`
	CheckIn  civil.Date `json:"check_in"`
	CheckOut civil.Date `json:"check_out"`
	Guests   int        `json:"guests"`
	Guest    string     `json:"guest"`
	Email    string     `json:"email"`
	Source   string     `json:"source"`
}

// Reserve books nights at home n, and returns the reservation's code.
func (o Operator) Reserve(ctx context.Context, n int, checkIn civil.Date, nights int, email string) (code string, err error) {
	var made struct{ Code string }
	err = o.Call(ctx, http.MethodPost, "/reservations", stay{HomeSlug(n), checkIn, checkIn.AddDays(nights), 2, "Noor Haddad", email, "direct"}, &made)
	return made.Code, err
}

// StayLink returns the token of a new link to a reservation.
func (o Operator) StayLink(ctx context.Context, code string) (token string, err error) {
	var link struct{ Token string }
	err = o.Call(ctx, http.MethodPost, "/reservations/"+code+"/links", struct{}{}, &link)
	return link.Token, err
}
