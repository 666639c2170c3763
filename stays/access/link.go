package access

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
	"innkeep/stays"
)

// Link is a stay link that has not been revoked. It can be used on any number of devices.
type Link struct {
	ID          int64 `db:"id"`
	Operator    int64 `db:"operator_id"`
	Reservation int64 `db:"reservation_id"`
}

// LinkPath returns where on the site a stay link's token is opened.
func LinkPath(secret string) string { return "/s/" + secret }

// NewLink returns the token of a new link to a stay. Only its hash is kept, so it cannot be shown again.
func NewLink(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation) (string, error) {
	secret, hash := token.New()
	if _, err := tx.ExecContext(ctx, `
		INSERT INTO stay_links (operator_id, reservation_id, token_hash, created_at) VALUES ($1, $2, $3, $4)`,
		by.Operator, r.ID, hash, by.At); err != nil {
		return "", fmt.Errorf("store stay link: %w", err)
	}
	return secret, audit.Record(ctx, tx, by, "link.made", r.Subject(), "")
}

// RevokeLinks ends every link to a stay, also on the devices that have opened one.
func RevokeLinks(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation) error {
	if _, err := tx.ExecContext(ctx, `
		UPDATE stay_links SET revoked_at = $3 WHERE operator_id = $1 AND reservation_id = $2 AND revoked_at IS NULL`,
		by.Operator, r.ID, by.At); err != nil {
		return fmt.Errorf("revoke stay links: %w", err)
	}
	return audit.Record(ctx, tx, by, "links.revoked", r.Subject(), "")
}

// FindLink returns the link with a token. The link of a stay that is over is found, and entitles to nothing.
func FindLink(ctx context.Context, db postgres.Handle, secret string) (Link, error) {
	var link Link
	err := db.GetContext(ctx, &link, `
		SELECT id, operator_id, reservation_id FROM stay_links WHERE token_hash = $1 AND revoked_at IS NULL`, token.Hash(secret))
	if errors.Is(err, sql.ErrNoRows) {
		return link, errNoSuchLink
	}
	return link, err
}

var errNoSuchLink = problem.NotFound("this link is not valid, or has been withdrawn")

// GrantLink gives a holder a link's stay.
func GrantLink(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, holder string, link Link) error {
	if link.Operator != by.Operator {
		return errNoSuchLink
	}
	return grant{holder: holder, proof: "link", reservation: &link.Reservation, link: &link.ID, lasts: linkGrantLasts}.give(ctx, tx, by)
}

// LiveLinks returns how many links to a stay have been made and not revoked.
func LiveLinks(ctx context.Context, db postgres.Handle, operator, reservationID int64) (count int, err error) {
	err = db.GetContext(ctx, &count, `
		SELECT count(*) FROM stay_links WHERE operator_id = $1 AND reservation_id = $2 AND revoked_at IS NULL`, operator, reservationID)
	return count, err
}
