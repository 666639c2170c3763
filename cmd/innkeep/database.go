package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"

	"innkeep/internal/postgres/private"
)

var errDatabaseStopped = errors.New("PostgreSQL stopped by itself; postgres.log in the data folder says why")

func dataFlag(flags *flag.FlagSet) *string {
	return flags.String("data", "innkeep-data", "keep the private PostgreSQL's files in `DIR`; unused with DATABASE_URL")
}

func (c console) databaseURL() string { return strings.TrimSpace(c.getenv("DATABASE_URL")) }

// withExistingDatabase is like withDatabase, but creates none, and shares one that is being served.
func withExistingDatabase(ctx context.Context, c console, dir string, use func(ctx context.Context, url string) error) error {
	if c.databaseURL() == "" {
		if url, running := private.Locate(dir); running {
			return use(ctx, url)
		}
		if !private.Exists(dir) {
			return fmt.Errorf("there is no database in %s: name the data folder with --data, or set DATABASE_URL", dir)
		}
	}
	return withDatabase(ctx, c, dir, use)
}

// withDatabase calls use with the address of the host's own database, if there is one, or else of
// a private one that runs on dir for the length of the call. If that one dies, use is cancelled.
func withDatabase(ctx context.Context, c console, dir string, use func(ctx context.Context, url string) error) error {
	if own := c.databaseURL(); own != "" {
		return use(ctx, own)
	}
	server, err := private.Start(ctx, private.Options{Dir: dir, Progress: c.err})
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
