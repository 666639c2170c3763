// Package calendar holds the views of all homes by day, and of one home's nights.
// Staff and owners share them; an owner is not shown who the guests are.
package calendar

import (
	"cmp"
	"context"
	"fmt"

	ui "innkeep/components"
	"innkeep/components/feeds"
	"innkeep/components/reservations"
	"innkeep/internal/accounts"
	"innkeep/stays"
	"innkeep/stays/planner"
)

// Path returns where a role's calendar is. Each home's own is under it, by its slug.
func Path(role accounts.Role) string {
	if role == accounts.Owner {
		return "/owner/calendar"
	}
	return "/staff/calendar"
}

func root(ctx context.Context) string { return Path(ui.VisitOf(ctx).User.Role) }

func homePath(ctx context.Context, home *stays.Property) string { return root(ctx) + "/" + home.Slug }

func isOwner(ctx context.Context) bool { return ui.VisitOf(ctx).User.Role == accounts.Owner }

func entryLabel(ctx context.Context, e planner.Entry) string {
	switch {
	case e.Kind == planner.KindConflict && isOwner(ctx):
		return "Sold twice"
	case e.Kind == planner.KindConflict:
		return e.Note
	case e.Kind == stays.KindHold:
		return "Held"
	case e.Kind == stays.KindStay && isOwner(ctx):
		return e.Reservation.Source.Name()
	case e.Kind == stays.KindStay:
		return cmp.Or(e.Reservation.Name, e.Reservation.Source.Name())
	case e.FromFeed() && (isOwner(ctx) || e.Note == ""):
		return "Closed on a channel"
	default:
		return cmp.Or(e.Note, "Blocked")
	}
}

func entryHref(ctx context.Context, home *stays.Property, e planner.Entry) string {
	switch staff := !isOwner(ctx); {
	case staff && e.Kind == stays.KindStay:
		return reservations.PathOf(e.Reservation.Code)
	case staff && e.Kind == planner.KindConflict:
		return feeds.ConflictsPath
	default:
		return fmt.Sprintf("%s?from=%s#entry-%d", homePath(ctx, home), e.CheckIn, e.ID)
	}
}

// entryClass picks an entry's colour.
func entryClass(e planner.Entry) string {
	if e.Kind == stays.KindStay && e.Reservation.Source != stays.Direct {
		return "taken-channel"
	}
	return "taken-" + string(e.Kind)
}
