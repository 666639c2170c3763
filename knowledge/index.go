package knowledge

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/pgvector/pgvector-go"
	"github.com/riverqueue/river"

	"innkeep/internal/encoder"
	"innkeep/internal/jobs"
	"innkeep/internal/postgres"
)

// IndexArgs asks for whatever has been saved to be embedded.
type IndexArgs struct{}

// Kind names the job.
func (IndexArgs) Kind() string { return "knowledge.index" }

// InsertOpts keeps the job out of the way of quick ones.
func (IndexArgs) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: jobs.SlowQueue} }

// Indexer embeds the wordings that have no vector from the present model.
type Indexer struct {
	river.WorkerDefaults[IndexArgs]
	DB      *sqlx.DB
	Encoder *encoder.Encoder
}

const (
	// A job stops after jobSlice and comes back, so that other slow jobs have a turn while a large manual is indexed.
	jobSlice   = 5 * time.Second
	sweepSlice = 30 * time.Second
	indexBatch = 16
	// notEmbedded holds for wordings whose model is not $1, in a form that can use the index on model.
	notEmbedded = `(model < $1 OR model > $1)`
)

// Work embeds for a few seconds, and comes back if there is more.
func (x *Indexer) Work(ctx context.Context, _ *river.Job[IndexArgs]) error {
	switch x.Encoder.Status().State {
	case encoder.Absent:
		return nil // [Indexer.Sweep] catches up once there is an encoder
	case encoder.Loading:
		return river.JobSnooze(time.Second)
	case encoder.Ready:
	}
	if more, err := x.embedUntil(ctx, time.Now().Add(jobSlice)); err != nil || !more {
		return err
	}
	return river.JobSnooze(0)
}

// Sweep catches up, for a while, with whatever was saved with no encoder, another model or another lexicon.
func (x *Indexer) Sweep(ctx context.Context) error {
	stop := time.Now().Add(sweepSlice)
	for time.Now().Before(stop) {
		more, err := rereadBatch(ctx, x.DB)
		if err != nil {
			return err
		}
		if !more {
			break
		}
	}
	if x.Encoder.Status().State != encoder.Ready {
		return nil
	}
	_, err := x.embedUntil(ctx, stop)
	return err
}

// embedUntil picks its texts at random from the first few hundred, so that workers seldom pick the same ones
// although none holds a lock while it computes.
func (x *Indexer) embedUntil(ctx context.Context, stop time.Time) (more bool, err error) {
	for {
		var batch []struct {
			Operator int64  `db:"operator_id"`
			Text     string `db:"text"`
		}
		err := x.DB.SelectContext(ctx, &batch, `
			SELECT operator_id, text FROM (SELECT operator_id, text FROM manual_wordings WHERE `+notEmbedded+` LIMIT 512) first
			GROUP BY operator_id, text ORDER BY random() LIMIT $2`, x.Encoder.Name(), indexBatch)
		if err != nil || len(batch) == 0 {
			return false, err
		}
		for _, pending := range batch {
			if err := x.embed(ctx, pending.Operator, pending.Text); err != nil {
				return false, fmt.Errorf("index a manual: %w", err)
			}
			if time.Now().After(stop) {
				return true, nil
			}
		}
	}
}

func (x *Indexer) embed(ctx context.Context, operator int64, text string) error {
	const same = `operator_id = $2 AND md5(text) = md5($3) AND text = $3 AND model <> $1`
	var wanted bool
	err := x.DB.GetContext(ctx, &wanted, `SELECT EXISTS (SELECT FROM manual_wordings WHERE `+same+`)`, x.Encoder.Name(), operator, text)
	if err != nil || !wanted {
		return err
	}
	vectors, err := x.Encoder.EmbedInBackground(ctx, []string{text})
	if err != nil {
		return err
	}
	// A row that a save has locked is about to be replaced; waiting for it could deadlock that save.
	_, err = x.DB.ExecContext(ctx, `
		UPDATE manual_wordings SET model = $1, embedding = $4
		WHERE (operator_id, section_id, id) IN (SELECT operator_id, section_id, id FROM manual_wordings WHERE `+same+` FOR UPDATE SKIP LOCKED)`,
		x.Encoder.Name(), operator, text, pgvector.NewVector(vectors[0]))
	return err
}

// Unindexed counts the sections, of all operators, that the encoder has yet to embed. It is 0 with no encoder.
func Unindexed(ctx context.Context, db postgres.Handle, enc *encoder.Encoder) (count int, err error) {
	if enc.Status().State != encoder.Absent {
		err = db.GetContext(ctx, &count, `SELECT count(DISTINCT section_id) FROM manual_wordings WHERE `+notEmbedded, enc.Name())
	}
	return count, err
}
