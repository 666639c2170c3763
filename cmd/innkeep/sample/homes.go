package sample

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"
	"go.yaml.in/yaml/v3"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/photos"
)

const cents = 100

// listing is a home.yaml. The name of its folder is the home's slug.
type listing struct {
	Name           string   `yaml:"name"`
	City           string   `yaml:"city"`
	CityAliases    []string `yaml:"city_aliases"`
	Timezone       string   `yaml:"timezone"`
	Address        string   `yaml:"address"`
	Description    string   `yaml:"description"`
	Amenities      []string `yaml:"amenities"`
	MaxGuests      int      `yaml:"max_guests"`
	Bedrooms       int      `yaml:"bedrooms"`
	MinNights      int      `yaml:"min_nights"`
	Nightly        int64    `yaml:"nightly_euros"`
	Weekend        int64    `yaml:"weekend_euros"`
	Cleaning       int64    `yaml:"cleaning_euros"`
	TaxBasisPoints int      `yaml:"tax_basis_points"`
	TouristTax     int64    `yaml:"tourist_tax_euros"`
}

// addHomes stores every home with its illustrations. The sample's owner has those in Seville.
func addHomes(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	owner, err := accounts.UserByEmail(ctx, tx, by.Operator, Owner)
	if err != nil {
		return err
	}
	folders, err := files.ReadDir("homes")
	if err != nil {
		return err
	}
	for _, folder := range folders {
		home, err := readHome(folder.Name(), by.At)
		if err != nil {
			return fmt.Errorf("%s: %w", folder.Name(), err)
		}
		if home.City == "Seville" {
			home.OwnerID = &owner.ID
		}
		if err := stays.SaveProperty(ctx, tx, by, home); err != nil {
			return fmt.Errorf("%s: %w", home.Slug, err)
		}
		if err := addIllustrations(ctx, tx, by, home); err != nil {
			return fmt.Errorf("%s: %w", home.Slug, err)
		}
	}
	return nil
}

func readHome(slug string, now time.Time) (*stays.Property, error) {
	text, err := files.ReadFile(path.Join("homes", slug, "home.yaml"))
	if err != nil {
		return nil, err
	}
	var l listing
	if err := yaml.Unmarshal(text, &l); err != nil {
		return nil, err
	}
	home := stays.NewProperty()
	home.Slug, home.Name, home.Description, home.Amenities = slug, l.Name, l.Description, l.Amenities
	home.City, home.CityAliases, home.Timezone, home.Address = l.City, l.CityAliases, l.Timezone, l.Address
	home.MaxGuests, home.Bedrooms = l.MaxGuests, &l.Bedrooms
	home.Policy = stays.Policy{FreeCancelDays: 5, LateCancelPercent: 50}
	home.Rates = stays.Rates{
		Currency: "EUR", NightlyRate: l.Nightly * cents, WeekendRate: l.Weekend * cents, MinNights: l.MinNights,
		CleaningFee: l.Cleaning * cents, TaxBasisPoints: l.TaxBasisPoints, TouristTax: l.TouristTax * cents,
		Seasons: []stays.Season{l.summer(now.Year()), l.summer(now.Year() + 1)},
	}
	return home, nil
}

// summer is July and August, at a quarter more.
func (l listing) summer(year int) stays.Season {
	return stays.Season{
		Name:        fmt.Sprint("Summer ", year),
		FirstNight:  civil.Date{Year: year, Month: time.July, Day: 1},
		LastNight:   civil.Date{Year: year, Month: time.August, Day: 31},
		NightlyRate: l.Nightly * 5 / 4 * cents,
		WeekendRate: l.Weekend * 5 / 4 * cents,
	}
}

// addIllustrations stores the drawings in a home's folder. "2-living-room.svg" is second, and is captioned "Living room".
func addIllustrations(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) error {
	names, err := fs.Glob(files, path.Join("homes", home.Slug, "*.svg"))
	if err != nil {
		return err
	}
	for _, name := range names {
		svg, err := files.ReadFile(name)
		if err != nil {
			return err
		}
		caption := strings.Join(strings.Split(strings.TrimSuffix(path.Base(name), ".svg"), "-")[1:], " ")
		if err := photos.Add(ctx, tx, by, home.ID, photos.Drawing(svg), strings.ToUpper(caption[:1])+caption[1:]); err != nil {
			return err
		}
	}
	return nil
}
