package main

import (
	"context"
	"errors"
	"flag"
	"io"

	"innkeep/internal/postgres/private"
)

var errDatabaseStopped = errors.New("PostgreSQL stopped by itself; postgres.log in the data folder says why")

func dataFlag(flags *flag.FlagSet) *string {
	return flags.String("data", "innkeep-data", "keep the private PostgreSQL's files in `DIR`; unused with DATABASE_URL")
}

// withDatabase calls use with the address of the host's own database, if there is one, or else of
// a private one that runs on dir for the length of the call. If that one dies, use is cancelled.
func withDatabase(ctx context.Context, own, dir string, progress io.Writer, use func(ctx context.Context, url string) error) error {
	if own != "" {
		return use(ctx, own)
	}
	server, err := private.Start(ctx, private.Options{Dir: dir, Progress: progress})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		<-server.Exited()
		cancel(errDatabaseStopped)
	}()
	err = use(ctx, server.URL())
	if cause := context.Cause(ctx); errors.Is(cause, errDatabaseStopped) {
		err = cause
	}
	return errors.Join(err, server.Stop())
}
