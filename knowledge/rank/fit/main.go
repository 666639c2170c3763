// Command fit fits the weights of package rank to example questions, and reports how the fitted weights answer them.
//
//	go run ./knowledge/rank/fit [-write knowledge/rank/weights.json] [-misses] [-test FILE]... FILE...
//
// Each file is in the form of examples/flat.yaml. One given with -test is only reported on. With no other file,
// the weights that ship are reported on.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"

	"innkeep/internal/encoder"
	"innkeep/knowledge/rank"
)

func main() {
	var tests []string
	write := flag.String("write", "", "save the weights in this file")
	cache := flag.String("cache", "", "keep vectors in this file between runs")
	misses := flag.Bool("misses", false, "list the questions that were answered wrongly")
	flag.Func("test", "report on this file without fitting to it", func(name string) error {
		tests = append(tests, name)
		return nil
	})
	flag.Parse()
	if err := run(context.Background(), flag.Args(), tests, *write, *cache, *misses); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, training, tests []string, write, cache string, misses bool) error {
	enc := encoder.Start(ctx, encoder.ConfigFromEnvironment())
	defer enc.Close()
	<-enc.Settled()
	vectors := loadVectors(enc, cache)
	names := slices.Concat(training, tests)
	withMeaning, wordsAlone := make([][]trial, len(names)), make([][]trial, len(names))
	for i, name := range names {
		var err error
		if wordsAlone[i], err = readTrials(ctx, name, nil); err != nil {
			return err
		}
		if withMeaning[i], err = readTrials(ctx, name, vectors); err != nil {
			return err
		}
	}
	weights := rank.Fitted()
	if len(training) > 0 {
		weights.WithMeaning, weights.WordsAlone = fit(withMeaning[:len(training)]), fit(wordsAlone[:len(training)])
	}
	for i, name := range names {
		report(name+", with meaning", withMeaning[i], &weights.WithMeaning, misses)
		report(name+", by words alone", wordsAlone[i], &weights.WordsAlone, false)
	}
	if err := vectors.save(cache); err != nil || write == "" {
		return err
	}
	file, err := json.MarshalIndent(weights, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(write, append(file, '\n'), 0o600)
}
