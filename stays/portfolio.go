package stays

import (
	"context"
	"slices"
	"sync"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/accounts"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
)

// Portfolio is an operator and all its homes at one version. It is shared, and must not be changed.
type Portfolio struct {
	Operator accounts.Operator
	Homes    []*Property // by city and name, unlisted ones included
	Listed   []*Property
	Cities   []City // those with a listed home

	byID   map[int64]*Property
	bySlug map[string]*Property
}

// City is a place where an operator has homes.
type City struct {
	Name    string
	Aliases []string
	Homes   []*Property // the listed ones
}

// NewPortfolio indexes an operator's homes.
func NewPortfolio(operator accounts.Operator, homes []*Property) *Portfolio {
	p := &Portfolio{Operator: operator, Homes: homes, byID: map[int64]*Property{}, bySlug: map[string]*Property{}}
	cities := map[string]int{}
	for _, home := range homes {
		p.byID[home.ID], p.bySlug[home.Slug] = home, home
		if !home.Listed {
			continue
		}
		p.Listed = append(p.Listed, home)
		key := i18n.Fold(home.City)
		if _, known := cities[key]; !known {
			cities[key] = len(p.Cities)
			p.Cities = append(p.Cities, City{Name: home.City})
		}
		city := &p.Cities[cities[key]]
		city.Homes = append(city.Homes, home)
		for _, alias := range home.CityAliases {
			if !slices.Contains(city.Aliases, alias) {
				city.Aliases = append(city.Aliases, alias)
			}
		}
	}
	return p
}

// Home returns the home with an id, or nil.
func (p *Portfolio) Home(id int64) *Property { return p.byID[id] }

// HomeBySlug returns the home with a slug, or nil.
func (p *Portfolio) HomeBySlug(slug string) *Property { return p.bySlug[slug] }

// City returns the city with a name or alias, whatever its case and accents.
func (p *Portfolio) City(name string) (City, bool) {
	name = i18n.Fold(name)
	is := func(other string) bool { return i18n.Fold(other) == name }
	i := slices.IndexFunc(p.Cities, func(city City) bool { return is(city.Name) || slices.ContainsFunc(city.Aliases, is) })
	if i < 0 {
		return City{}, false
	}
	return p.Cities[i], true
}

// Today returns the date at the first home, for use while no home is singled out.
func (p *Portfolio) Today(now time.Time) civil.Date {
	if len(p.Homes) == 0 {
		return civil.DateOf(now)
	}
	return p.Homes[0].Today(now)
}

// Portfolios keeps copies of portfolios in memory. A copy is used only while its version is the
// one in the database, so it is never stale. The zero value is ready for concurrent use.
type Portfolios struct {
	mu     sync.Mutex
	copies map[int64]*Portfolio
}

const maxPortfolioCopies = 64

// Get returns an operator's portfolio, given the version just read from the operator's row.
func (c *Portfolios) Get(ctx context.Context, db postgres.Handle, operatorID, version int64) (*Portfolio, error) {
	c.mu.Lock()
	held := c.copies[operatorID]
	c.mu.Unlock()
	if held != nil && held.Operator.PortfolioVersion == version {
		return held, nil
	}
	// The version is read before the homes, so a change in between makes the copy look old, never new.
	operator, err := accounts.OperatorByID(ctx, db, operatorID)
	if err != nil {
		return nil, err
	}
	homes, err := Properties(ctx, db, operatorID)
	if err != nil {
		return nil, err
	}
	fresh := NewPortfolio(operator, homes)
	c.keep(fresh)
	return fresh, nil
}

func (c *Portfolios) keep(p *Portfolio) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.copies == nil {
		c.copies = map[int64]*Portfolio{}
	}
	for id := range c.copies { // A map has no order, so this makes room at random.
		if len(c.copies) < maxPortfolioCopies {
			break
		}
		delete(c.copies, id)
	}
	c.copies[p.Operator.ID] = p
}
