package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"innkeep/cmd/innkeep/app"
	"innkeep/cmd/innkeep/doctor"
)

func doctorCommand(flags *flag.FlagSet) action {
	data := dataFlag(flags)
	return func(ctx context.Context, c console) error {
		settings, err := app.ReadSettings(c.getenv)
		if err != nil {
			return fmt.Errorf("mend these settings first:\n%w", err)
		}
		var findings []doctor.Finding
		err = withExistingDatabase(ctx, c, *data, func(ctx context.Context, url string) error {
			findings = doctor.ExamineRecords(ctx, url, settings.Clock.Now())
			return nil
		})
		if err != nil {
			findings = append(findings, doctor.NoDatabase(err))
		}
		findings = append(findings, doctor.ExamineServices(ctx, settings)...)
		if healthy := doctor.Report(c.out, findings); !healthy {
			return errors.New("something needs mending")
		}
		return nil
	}
}
