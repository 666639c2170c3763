package sample_test

import (
	"slices"
	"testing"

	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/cmd/innkeep/sample"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/ratelimit"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/photos"
	"innkeep/stays/staystest"
)

func TestLoadStoresTheSampleOnce(t *testing.T) {
	t.Parallel()
	ctx, db, now := t.Context(), pgtest.New(t), staystest.Start
	operator, err := sample.Load(ctx, db, now)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := sample.Load(ctx, db, now); err != nil || again.ID != operator.ID {
		t.Fatalf("a second load gave operator %d, %v", again.ID, err)
	}

	homes, err := stays.Properties(ctx, db, operator.ID)
	if cities := stays.NewPortfolio(operator, homes).Cities; err != nil || len(homes) != 12 || len(cities) != 3 {
		t.Fatalf("%d homes in %d cities, %v", len(homes), len(cities), err)
	}
	for _, home := range homes {
		if gallery, err := photos.List(ctx, db, operator.ID, home.ID); err != nil || len(gallery) != 3 {
			t.Errorf("%s has %d pictures, %v", home.Slug, len(gallery), err)
		}
	}

	var inHouse, upcoming int
	err = db.QueryRowContext(ctx, `
		SELECT count(*) FILTER (WHERE email = $1 AND check_in < $3 AND check_out > $3),
		       count(*) FILTER (WHERE email = $2 AND check_in > $3)
		FROM reservations`, sample.GuestInHouse, sample.GuestWithTwo, homes[0].Today(now)).Scan(&inHouse, &upcoming)
	if err != nil || inHouse != 1 || upcoming != 2 {
		t.Errorf("the sample guests have %d present and %d coming stays, %v", inHouse, upcoming, err)
	}
}

// The talks are played through the real reader, so this also tells when it stops understanding one.
func TestConverseLeavesWorkForTheTeamAndTheOwner(t *testing.T) {
	t.Parallel()
	ctx, db, now := t.Context(), pgtest.New(t), staystest.Start
	operator, err := sample.Load(ctx, db, now)
	if err != nil {
		t.Fatal(err)
	}
	codes, err := passcode.Open(ctx, db, "", ratelimit.Limiter{})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if err := sample.Converse(ctx, db, operator, tool.Services{Desk: &booking.Desk{Codes: codes}}, now); err != nil {
			t.Fatal(err)
		}
	}

	var reasons []memory.Reason
	err = db.SelectContext(ctx, &reasons, `SELECT reason FROM handoffs WHERE closed_at IS NULL ORDER BY id`)
	if want := []memory.Reason{memory.EarlyCheckIn, memory.Discount}; err != nil || !slices.Equal(reasons, want) {
		t.Errorf("the inbox has %q, want %q; %v", reasons, want, err)
	}
	var missed []string
	err = db.SelectContext(ctx, &missed, `
		SELECT DISTINCT text FROM messages m JOIN conversations c ON c.id = m.conversation_id WHERE role = 'guest' AND c.state ? 'misses'`)
	if err != nil || len(missed) > 0 {
		t.Errorf("the reader did not follow %q; %v", missed, err)
	}
	if groups, err := knowledge.Groups(ctx, db, operator.ID, 0, 0); err != nil || len(groups) < 3 {
		t.Errorf("%d questions are open; %v", len(groups), err)
	}
}
