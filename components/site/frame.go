// Package site holds the views that guests see: an operator's homes, checkout,
// their own stays and the chat. Each takes a Frame, which says whose site it is
// and in what language.
package site

import (
	"embed"
	"fmt"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"innkeep/agent/memory"
	"innkeep/internal/accounts"
	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/photos"
)

//go:embed messages
var messageFiles embed.FS

// Catalogue has the words of guests' pages.
var Catalogue = i18n.MustLoad(messageFiles)

// Hints gives what to show beside a question to the guest. Only the demo has any.
type Hints func(asks memory.QuestionKind, inChat bool) templ.Component

// Frame is what every page of an operator's site needs.
type Frame struct {
	i18n.Printer
	Operator accounts.Operator
	Logo     int64 // the id of a photo, or 0
	Hints    Hints
}

// Path returns the address of a page of the site.
func (f Frame) Path(segments ...string) string {
	parts := []string{"/o", f.Operator.Slug}
	for _, segment := range segments {
		parts = append(parts, url.PathEscape(segment))
	}
	return strings.Join(parts, "/")
}

// HomePath returns the address of a home's page, with what is known of a trip filled in.
func (f Frame) HomePath(home *stays.Property, trip Trip) string {
	return withQuery(f.Path("homes", home.Slug), trip.query())
}

// chatPath returns the address of the chat, about a home unless that is nil.
func (f Frame) chatPath(home *stays.Property) string {
	if home == nil {
		return f.Path("chat")
	}
	return withQuery(f.Path("chat"), url.Values{"home": {home.Slug}})
}

func (f Frame) photoPath(id int64, size photos.Size) string {
	return f.Path("photos", fmt.Sprint(id), string(size))
}

// figuresPath returns what comes before the key of a photo in a home's manual, or "" without a home.
func (f Frame) figuresPath(home string) string {
	if home == "" {
		return ""
	}
	return f.Path("homes", home, "figures") + "/"
}

func (f Frame) hint(asks memory.QuestionKind, inChat bool) templ.Component {
	if f.Hints == nil {
		return templ.NopComponent
	}
	return f.Hints(asks, inChat)
}

// size says how big a home is: "4 guests · 2 bedrooms".
func (f Frame) size(home *stays.Property) string {
	guests := f.N("count.guests", home.MaxGuests)
	switch {
	case home.Bedrooms == nil:
		return guests
	case *home.Bedrooms == 0:
		return guests + " · " + f.T("count.studio")
	default:
		return guests + " · " + f.N("count.bedrooms", *home.Bedrooms)
	}
}

func withQuery(path string, query url.Values) string {
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}
