// Command train fits the intent head to the examples and writes it to the named file.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"innkeep/agent/reader/examples"
	"innkeep/agent/reader/intent"
	"innkeep/internal/encoder"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) != 1 {
		return errors.New("name the file to write, such as head.json")
	}
	enc := encoder.Start(ctx, encoder.ConfigFromEnvironment())
	defer enc.Close()
	<-enc.Settled()
	if status := enc.Status(); status.State != encoder.Ready {
		return fmt.Errorf("the encoder is needed: %s", status.Reason)
	}
	taught := examples.All()
	vectors, err := embed(ctx, enc, taught)
	if err != nil {
		return err
	}
	head, err := json.Marshal(intent.TrainHead(enc.Name(), taught, vectors))
	if err != nil {
		return err
	}
	return os.WriteFile(args[0], append(head, '\n'), 0o600) //nolint:gosec // the path is the developer's own
}
