package main

import (
	"context"
	"flag"
	"fmt"
	"time"

	"innkeep/internal/postgres/backup"
	"innkeep/migrations"
)

func backupCommand(flags *flag.FlagSet) action {
	data := dataFlag(flags)
	return func(ctx context.Context, c console) error {
		path := flags.Arg(0)
		return withExistingDatabase(ctx, c, *data, func(ctx context.Context, url string) error {
			if err := backup.Save(ctx, url, path, time.Now(), c.err); err != nil {
				return err
			}
			fmt.Fprintf(c.out, "Saved %s. It holds guests' details and door codes: keep it private.\n", path)
			return nil
		})
	}
}

func restoreCommand(flags *flag.FlagSet) action {
	data := dataFlag(flags)
	return func(ctx context.Context, c console) error {
		file, err := backup.Open(flags.Arg(0), migrations.Files)
		if err != nil {
			return err
		}
		defer file.Close()
		return withDatabase(ctx, c, *data, func(ctx context.Context, url string) error {
			if err := file.Restore(ctx, url, c.err); err != nil {
				return err
			}
			fmt.Fprintf(c.out, "Restored the backup taken on %s.\n", file.TakenAt.UTC().Format("2 January 2006 at 15:04 MST"))
			return nil
		})
	}
}
