// Package components holds the templ views that every area shares: the
// document, the signed-in shell, forms, tables and states. A view takes typed
// arguments and gives HTML, with no inline script or style. What is true of the
// whole request, such as who is signed in, reaches it as a Visit.
package components

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"innkeep/internal/accounts"
)

// Visit is what any view may know about the request it answers.
type Visit struct {
	URL      url.URL
	User     accounts.User     // zero unless signed in
	Operator accounts.Operator // zero unless signed in
	Notice   string            // left by the request that redirected here
	Refusal  Refusal
	Banner   templ.Component // shown above every page, if not nil
	AssetURL func(name string) string
}

// Refusal is a form that was sent and turned down. The Form with that action
// shows the values again, so that nothing typed is lost.
type Refusal struct {
	Action  string
	Message string
	Values  url.Values
}

type visitKey struct{}

// WithVisit returns a context to render views in.
func WithVisit(ctx context.Context, v Visit) context.Context {
	return context.WithValue(ctx, visitKey{}, v)
}

// VisitOf returns the visit being rendered, or the zero Visit.
func VisitOf(ctx context.Context) Visit {
	v, _ := ctx.Value(visitKey{}).(Visit)
	return v
}

// Asset returns the address of a file under web/assets, such as "js/app.js".
func Asset(ctx context.Context, name string) string {
	if locate := VisitOf(ctx).AssetURL; locate != nil {
		return locate(name)
	}
	return name
}

// WithQuery returns the address of the present page with one parameter changed,
// or removed if value is empty.
func WithQuery(ctx context.Context, name, value string) string {
	here := VisitOf(ctx).URL
	query := here.Query()
	query.Del(name)
	if value != "" {
		query.Set(name, value)
	}
	return (&url.URL{Path: here.Path, RawQuery: query.Encode()}).String()
}
