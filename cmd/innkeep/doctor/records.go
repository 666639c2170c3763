package doctor

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/jobs"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/migrations"
)

// NoDatabase is the finding when there is no database to examine.
func NoDatabase(cause error) Finding {
	return Finding{fault, "database", cause.Error(), "Check DATABASE_URL or --data. A new data folder is made by innkeep serve."}
}

// ExamineRecords checks the database at url, and then what it says of the work in hand.
func ExamineRecords(ctx context.Context, url string, now time.Time) []Finding {
	db, err := postgres.Open(ctx, url, postgres.Options{})
	if err != nil {
		return []Finding{NoDatabase(err)}
	}
	defer db.Close()
	schema, current := examineDatabase(ctx, db)
	if !current {
		return []Finding{schema}
	}
	return []Finding{schema, examineJobs(ctx, db, now), examineOutbox(ctx, db), examineFeeds(ctx, db)}
}

// examineDatabase also reports whether the schema is this program's.
func examineDatabase(ctx context.Context, db *sqlx.DB) (_ Finding, current bool) {
	var server struct {
		Version, Vector, Size string
		Durable               bool
	}
	err := db.GetContext(ctx, &server, `
		SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
			coalesce((SELECT default_version FROM pg_available_extensions WHERE name = 'vector'), '') AS vector,
			pg_size_pretty(pg_database_size(current_database())) AS size,
			current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off' AS durable`)
	if err != nil {
		return NoDatabase(err), false
	}
	if server.Vector == "" {
		return Finding{fault, "database", "PostgreSQL " + server.Version + " has no pgvector", "Install it on the database's machine, or unset DATABASE_URL."}, false
	}
	applied, err := postgres.Applied(ctx, db)
	if err != nil {
		return NoDatabase(err), false
	}
	fact := fmt.Sprintf("PostgreSQL %s with pgvector %s, %s", server.Version, server.Vector, server.Size)
	switch pending, err := postgres.Pending(migrations.Files, applied); {
	case err != nil:
		return Finding{fault, "database", err.Error(), ""}, false
	case pending > 0:
		return Finding{warning, "database", fmt.Sprintf("%s; migrations to apply: %d", fact, pending), "innkeep serve applies them when it starts."}, false
	case !server.Durable:
		return Finding{warning, "database", fact + "; a power cut may lose bookings", "Turn on PostgreSQL's fsync and synchronous_commit."}, true
	}
	return Finding{fine, "database", fact, ""}, true
}

func examineJobs(ctx context.Context, db *sqlx.DB, now time.Time) Finding {
	backlog, err := jobs.CountBacklog(ctx, db, now)
	if err != nil {
		return NoDatabase(err)
	}
	fact := fmt.Sprintf("%d due, %d waiting to be tried again", backlog.Due, backlog.Failing)
	if backlog.Failing > 0 {
		return Finding{warning, "jobs", fact, "The server's log gives each cause. A restart tries them all at once."}
	}
	return Finding{fine, "jobs", fact, ""}
}

func examineOutbox(ctx context.Context, db *sqlx.DB) Finding {
	outbox, err := mail.ReadOutbox(ctx, db)
	if err != nil {
		return NoDatabase(err)
	}
	fact := fmt.Sprintf("%d waiting, %d given up on", outbox.Waiting, outbox.Failed)
	if outbox.LastError != "" {
		return Finding{warning, "outbox", fact + "; the last error: " + outbox.LastError, "Check that the mail server lets INNKEEP_MAIL_FROM send."}
	}
	return Finding{fine, "outbox", fact, ""}
}
