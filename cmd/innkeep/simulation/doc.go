// Package simulation drives guests and staff through two instances of the real
// program while it breaks them, and then holds the records to the rules that must
// always be true. It has tests only. For a long run:
//
//	go test -v -run Faults -timeout 1h ./cmd/innkeep/simulation -people 1000 -seed 7
//
// The seed settles each person's script and the order of the faults. How they
// interleave is left to the machine.
package simulation
