package channels

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/riverqueue/river"

	"innkeep/internal/accounts"
	"innkeep/internal/clock"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
)

// alertJob mails an operator's people about the conflicts and troubled feeds that they have not been told of.
type alertJob struct {
	Operator int64 `json:"operator"`
}

func (alertJob) Kind() string { return "channels.alert" }

type alerter struct {
	river.WorkerDefaults[alertJob]
	db      *sqlx.DB
	clock   *clock.Clock
	baseURL string
}

func (a *alerter) Work(ctx context.Context, job *river.Job[alertJob]) error {
	return postgres.InTx(ctx, a.db, func(tx *sqlx.Tx) error {
		if err := a.tellOfConflicts(ctx, tx, job.Args.Operator); err != nil {
			return err
		}
		return a.tellOfFeeds(ctx, tx, job.Args.Operator)
	})
}

func (a *alerter) tellOfConflicts(ctx context.Context, tx *sqlx.Tx, operator int64) error {
	var ids []string
	if err := tx.SelectContext(ctx, &ids, `
		UPDATE calendar_conflicts SET alerted = true WHERE operator_id = $1 AND NOT alerted RETURNING id`, operator); err != nil {
		return err
	}
	conflicts, err := selectConflicts(ctx, tx, operator, `AND c.id = ANY($2)`, pq.StringArray(ids))
	if err != nil || len(conflicts) == 0 {
		return err
	}
	var text strings.Builder
	text.WriteString("These nights have been promised twice. Move or cancel one of each pair.\n\n")
	for _, c := range conflicts {
		fmt.Fprintf(&text, "- %s, %s: %s and %s\n", c.PropertyName, c.Nights,
			strings.TrimSpace(c.Holder+" "+c.HolderCode), strings.TrimSpace(c.Claimant+" "+c.ClaimantCode))
	}
	fmt.Fprintf(&text, "\n%s/staff/conflicts\n", a.baseURL)
	message := mail.Message{Subject: "Double booking at " + conflicts[0].PropertyName, Text: text.String()}
	return accounts.MailTeam(ctx, tx, operator, "", message, accounts.Manager, accounts.Staff)
}

func (a *alerter) tellOfFeeds(ctx context.Context, tx *sqlx.Tx, operator int64) error {
	var ids []int64
	if err := tx.SelectContext(ctx, &ids, `
		UPDATE feeds SET alerted = true WHERE operator_id = $1 AND NOT alerted AND troubled_since <= $2 RETURNING id`,
		operator, a.clock.Now().Add(-staleAfter)); err != nil {
		return err
	}
	feeds, err := selectFeeds(ctx, tx, operator, `AND f.id = ANY($2)`, pq.Int64Array(ids))
	if err != nil || len(feeds) == 0 {
		return err
	}
	var text strings.Builder
	text.WriteString("These calendars have been unusable for an hour. Until they are mended, guests' bookings of these homes wait for your approval.\n\n")
	for _, feed := range feeds {
		fmt.Fprintf(&text, "- %s, %s: %s\n  %s/manage/properties/%s/channels\n", feed.PropertyName, feed.Channel.Name(), feed.Trouble, a.baseURL, feed.PropertySlug)
	}
	return accounts.MailTeam(ctx, tx, operator, "", mail.Message{Subject: "Check the calendar of " + feeds[0].PropertyName, Text: text.String()}, accounts.Manager)
}
