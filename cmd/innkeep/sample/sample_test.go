package sample_test

import (
	"testing"

	"innkeep/cmd/innkeep/sample"
	"innkeep/internal/postgres/pgtest"
	"innkeep/stays"
	"innkeep/stays/photos"
	"innkeep/stays/staystest"
)

func TestLoadStoresTheSampleOnce(t *testing.T) {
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
