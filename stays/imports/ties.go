package imports

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/mail"
	"innkeep/internal/problem"
	"innkeep/internal/safehttp"
	"innkeep/stays"
	"innkeep/stays/channels"
)

// ties is what a row says of a home's owner and channels. An empty cell leaves them as they are.
type ties struct {
	owner    accounts.User
	feeds    []feedAddress
	listings []string
}

type feedAddress struct {
	name    string // empty: made from the address
	address *url.URL
}

func readTies(rows []propertyRow, outbound safehttp.Policy) []ties {
	all := make([]ties, len(rows))
	namedIn := map[string]int{} // the latest row with each listing name
	for i, row := range rows {
		t := &all[i]
		t.owner.Email, _ = parse(row.record, "owner_email", asEmail)
		t.owner.Name = row.value("owner_name")
		for _, channel := range channels.Marketplaces {
			t.addFeed(row.record, string(channel)+"_feed", string(channel), row.value(string(channel)+"_feed"), outbound)
			meaning := string(channel) + "_listing"
			name := row.value(meaning)
			if name == "" {
				continue
			}
			if earlier, named := namedIn[squash(name)]; named && earlier != row.row.Number {
				row.fail(meaning, "row %d has the same listing name", earlier)
			}
			namedIn[squash(name)] = row.row.Number
			t.listings = append(t.listings, name)
		}
		for typed := range strings.FieldsSeq(strings.ReplaceAll(row.value("feeds"), "|", " ")) {
			t.addFeed(row.record, "feeds", "", strings.TrimRight(typed, ",;"), outbound)
		}
	}
	return all
}

func asEmail(cell string) (string, error) {
	address, err := mail.ParseAddress(cell)
	if err != nil {
		return "", errors.New("is not an email address")
	}
	return address, nil
}

func (t *ties) addFeed(r *record, meaning, name, typed string, outbound safehttp.Policy) {
	if typed == "" {
		return
	}
	address, err := channels.CheckAddress(outbound, typed)
	if err != nil {
		r.fail(meaning, "%s", problem.Message(err))
		return
	}
	t.feeds = append(t.feeds, feedAddress{name, address})
}

// assignOwner gives a home to the user with the owner's address, who is added, unmailed, if new.
func (t ties) assignOwner(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) (changed bool, err error) {
	if t.owner.Email == "" {
		return false, nil
	}
	owner, err := accounts.UserByEmail(ctx, tx, by.Operator, t.owner.Email)
	if problem.KindOf(err) == problem.KindNotFound {
		owner, err = accounts.AddUser(ctx, tx, by, accounts.User{Name: cmp.Or(t.owner.Name, t.owner.Email), Email: t.owner.Email, Role: accounts.Owner})
	}
	if err != nil {
		return false, err
	}
	if owner.Role != accounts.Owner {
		return false, problem.Invalid("%s is in the team as %s, not as an owner; leave the owner empty for a home of your own", owner.Email, owner.Role)
	}
	changed = home.OwnerID == nil || *home.OwnerID != owner.ID
	home.OwnerID = &owner.ID
	return changed, nil
}

// connect gives a saved home its feeds and its names on the channels.
func (t ties) connect(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) (changed bool, err error) {
	for _, feed := range t.feeds {
		_, added, err := channels.Subscribe(ctx, tx, by, home, feed.name, feed.address)
		if err != nil {
			return false, err
		}
		changed = changed || added
	}
	for _, name := range t.listings {
		added, err := nameListing(ctx, tx, by.Operator, name, home.ID)
		if err != nil {
			return false, err
		}
		changed = changed || added
	}
	return changed, nil
}
