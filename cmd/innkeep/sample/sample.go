// Package sample holds the demo's operator: twelve invented homes with their
// illustrations and manuals, a team, and a diary of stays dated from today. It
// stores them through the functions that the pages use.
package sample

import (
	"context"
	"embed"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

//go:embed homes manual.md
var files embed.FS

// The addresses of the people whose part a visitor to the demo can play.
const (
	Manager      = "marta@lantern.example"
	Staff        = "tomas@lantern.example"
	Owner        = "ines@lantern.example"
	GuestInHouse = "hannah.weber@example.com"
	GuestWithTwo = "daniel.okafor@example.com"
)

// Slug names the sample's operator in addresses.
const Slug = "lantern"

var business = accounts.Operator{
	Slug: Slug, Name: "Lantern Stays", Language: i18n.English,
	Email: "hello@lantern.example", Phone: "+44 20 7946 0321", // from the range that Ofcom keeps for fiction
}

var team = []accounts.User{
	{Name: "Marta Ferrer", Email: Manager, Role: accounts.Manager},
	{Name: "Tomás Vidal", Email: Staff, Role: accounts.Staff},
	{Name: "Giulia Conti", Email: "giulia@lantern.example", Role: accounts.Staff},
	{Name: "Sanne de Wit", Email: "sanne@lantern.example", Role: accounts.Staff},
	{Name: "Inés Romero", Email: Owner, Role: accounts.Owner},
}

// A part adds one subject's records. It may rely on the parts before it.
type part func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error

var parts = []part{
	addTeam,
	addHomes,
	addManuals,
	addQuestions,
	fillDiary,
	addCalendars,
	addServices,
	addRota,
	addRepairs,
}

// Load returns the sample's operator, storing the whole sample first if it is not there.
func Load(ctx context.Context, db *sqlx.DB, now time.Time) (operator accounts.Operator, err error) {
	err = postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		operator, err = accounts.OperatorBySlug(ctx, tx, business.Slug)
		if problem.KindOf(err) == problem.KindNotFound {
			operator, err = create(ctx, tx, now)
		}
		return err
	})
	if err != nil {
		return operator, fmt.Errorf("load the sample: %w", err)
	}
	return operator, nil
}

func create(ctx context.Context, tx *sqlx.Tx, now time.Time) (accounts.Operator, error) {
	operator, err := accounts.CreateOperator(ctx, tx, stamp(business, now), business)
	if err != nil {
		return operator, err
	}
	for _, add := range parts {
		if err := add(ctx, tx, stamp(operator, now)); err != nil {
			return operator, err
		}
	}
	return operator, nil
}

func stamp(operator accounts.Operator, now time.Time) audit.Stamp {
	return audit.Stamp{Operator: operator.ID, Actor: audit.System, At: now}
}

func addTeam(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	for _, user := range team {
		if _, err := accounts.AddUser(ctx, tx, by, user); err != nil {
			return err
		}
	}
	return nil
}
