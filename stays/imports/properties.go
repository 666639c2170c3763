package imports

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/internal/safehttp"
	"innkeep/stays"
)

var (
	propertyHeadings     = loadVocabulary("properties")
	requiredOfProperties = []string{"name", "city", "timezone", "max_guests", "nightly_rate", "currency"}
)

// propertyRow is a home as a row would leave it.
type propertyRow struct {
	*record
	home   *stays.Property
	effect Effect
}

// importProperties adds the homes of a sheet, and updates those whose slug is known.
func (f *file) importProperties(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, outbound safehttp.Policy) error {
	if err := f.require(requiredOfProperties...); err != nil {
		return err
	}
	homes, err := stays.Properties(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	rows := f.readProperties(homes)
	ties := readTies(rows, outbound)
	if err := f.refusal(); err != nil {
		return err
	}
	for i, row := range rows {
		if err := row.save(ctx, tx, by, ties[i]); problem.KindOf(err) == problem.KindInvalid {
			f.fault(row.row.Number, "", "%s", problem.Message(err))
		} else if err != nil {
			return err
		}
	}
	return f.refusal()
}

func (row propertyRow) save(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, t ties) error {
	reassigned, err := t.assignOwner(ctx, tx, by, row.home)
	if err != nil {
		return err
	}
	if row.effect != Unchanged || reassigned {
		if err := stays.SaveProperty(ctx, tx, by, row.home); err != nil {
			return err
		}
	}
	connected, err := t.connect(ctx, tx, by, row.home)
	if err != nil {
		return err
	}
	if row.effect == Unchanged && (reassigned || connected) {
		row.effect = Changed
	}
	row.file.count(row.row.Number, row.effect, row.values)
	return nil
}

func (f *file) readProperties(homes []*stays.Property) []propertyRow {
	bySlug, slugByName := map[string]*stays.Property{}, map[string]string{}
	for _, home := range homes {
		bySlug[home.Slug], slugByName[squash(home.Name+home.City)] = home, home.Slug
	}
	var rows []propertyRow
	firstRow := map[string]int{}
	for _, r := range f.records() {
		name, city := r.text("name"), r.text("city")
		slug := cmp.Or(strings.ToLower(r.value("slug")), slugByName[squash(name+city)])
		if slug == "" {
			slug = freeSlug(name, city, bySlug)
		}
		row := r.readProperty(slug, bySlug[slug])
		if first, repeated := firstRow[slug]; !repeated {
			firstRow[slug] = len(rows)
			rows = append(rows, row)
		} else if reflect.DeepEqual(rows[first].home, row.home) {
			f.Skipped++
		} else if !r.faulty {
			r.fail("slug", "row %d is also %q; give each home a slug of its own", rows[first].row.Number, slug)
		}
	}
	if len(rows) == 0 && len(f.Faults) == 0 {
		f.fault(0, "", "The file has a header and no homes under it")
	}
	return rows
}

func (r *record) readProperty(slug string, known *stays.Property) propertyRow {
	row := propertyRow{record: r, home: stays.NewProperty(), effect: Added}
	if known != nil {
		row.home, row.effect = new(*known), Changed
	}
	row.home.Slug = slug
	r.fillProperty(row.home)
	if known != nil && reflect.DeepEqual(known, row.home) {
		row.effect = Unchanged
	}
	return row
}

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// freeSlug names a new home after itself, with its city if another home has that name.
func freeSlug(name, city string, taken map[string]*stays.Property) string {
	const longest = 60
	for _, text := range []string{name, name + " " + city} {
		slug := notInSlug.ReplaceAllString(strings.Join(words(strings.ReplaceAll(text, "'", "")), "-"), "-")
		if slug = strings.Trim(slug[:min(len(slug), longest)], "-"); slug != "" && taken[slug] == nil {
			return slug
		}
	}
	return fmt.Sprintf("home-%.4x", sha256.Sum256([]byte(name+city)))
}

func (row propertyRow) values() []string {
	p := row.home
	return []string{p.Name, p.City, strconv.Itoa(p.MaxGuests), p.Amount(p.NightlyRate).String(), p.Amount(p.CleaningFee).String()}
}
