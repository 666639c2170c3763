// Package bench measures the real program against its targets, with data and load
// of its own. It has benchmarks only, and one that misses its target fails:
//
//	go test -run '^$' -bench . -benchtime 1x -timeout 1h ./cmd/innkeep/bench
//
// docs/measurements.md gives the method and the latest figures.
package bench
