package accounts

import (
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
	"golang.org/x/net/idna"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

const maxWidgetOrigins = 50

// An origin goes into a Content-Security-Policy header, so its host may hold nothing but a name.
var plainHost = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)*$`)

// WidgetOrigins returns the sites that may show the operator's chat in a frame.
func WidgetOrigins(ctx context.Context, db postgres.Handle, operator int64) ([]string, error) {
	var origins []string
	err := db.SelectContext(ctx, &origins, `SELECT origin FROM widget_origins WHERE operator_id = $1 ORDER BY origin`, operator)
	return origins, err
}

// SetWidgetOrigins replaces that list. Each address is cut down to its origin,
// and one without a scheme is taken as HTTPS.
func SetWidgetOrigins(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, addresses []string) error {
	if len(addresses) > maxWidgetOrigins {
		return problem.Invalid("List at most %d sites.", maxWidgetOrigins)
	}
	origins := make([]string, len(addresses))
	for i, address := range addresses {
		var ok bool
		if origins[i], ok = originOf(address); !ok {
			return problem.Invalid("%q is not the address of a site. Write it as https://www.example.com, without wildcards.", address)
		}
	}
	slices.Sort(origins)
	origins = slices.Compact(origins)

	_, err := tx.ExecContext(ctx, `
		WITH dropped AS (DELETE FROM widget_origins WHERE operator_id = $1 AND origin <> ALL ($2::text[]))
		INSERT INTO widget_origins SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING`, by.Operator, origins)
	if err != nil {
		return fmt.Errorf("set widget origins: %w", err)
	}
	return audit.Record(ctx, tx, by, "widget.origins_set", "widget", strings.Join(origins, " "))
}

// originOf spells an address's origin as a browser does.
func originOf(address string) (string, bool) {
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.User != nil {
		return "", false
	}
	usualPort, known := map[string]string{"http": "80", "https": "443"}[parsed.Scheme]
	host, err := idna.Lookup.ToASCII(parsed.Hostname())
	if !known || err != nil || !plainHost.MatchString(host) {
		return "", false
	}
	if port := parsed.Port(); port != "" && port != usualPort {
		host += ":" + port
	}
	return parsed.Scheme + "://" + host, true
}
