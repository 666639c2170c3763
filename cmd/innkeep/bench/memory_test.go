package bench

import (
	"runtime"
	"testing"
)

// BenchmarkMemory keeps 1,000 chats open at 1,000 homes, and soaks the server in searches.
// It compares the peak of the last rounds with that of the first, once one round has warmed it up.
// The server's own memory is what no file backs: the kernel can drop the program's pages at will.
func BenchmarkMemory(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("resident memory is read from /proc")
	}
	const chats, rounds, guests = 1000, 20, 8
	for _, run := range []struct {
		encoder   string
		turnsEach int
		atMostMB  float64
	}{{"off", 250, 100}, {"on", 25, 500}} {
		b.Run("encoder="+run.encoder, func(b *testing.B) {
			p := bookedPortfolio(b, 1000, "INNKEEP_ENCODER="+run.encoder)
			if run.encoder == "on" {
				check(b, p.instance.AwaitEncoder(b.Context()))
			}
			p.openChats(chats)
			busy := p.metric("innkeep_database_connections_in_use")
			for range 20 { // The job queue takes a connection now and then.
				busy = min(busy, p.metric("innkeep_database_connections_in_use"))
			}
			reportAtMost(b, "connections-held", busy, 0)

			p.crowd(guests, run.turnsEach)
			var peaks [2]float64
			var resident float64
			for round := range rounds {
				p.crowd(guests, run.turnsEach)
				half := 2 * round / rounds
				peaks[half] = max(peaks[half], p.metric("process_resident_memory_anon_bytes")/1e6)
				resident = max(resident, p.metric("process_resident_memory_bytes")/1e6)
			}
			if open := p.metric("innkeep_open_streams"); open != chats {
				b.Fatalf("%g chats stayed open, want %d", open, chats)
			}
			report(b, "turns", float64(rounds*guests*run.turnsEach))
			report(b, "resident-MB", resident)
			reportAtMost(b, "own-MB", max(peaks[0], peaks[1]), run.atMostMB)
			reportAtMost(b, "late/early", peaks[1]/peaks[0], 1.1)
		})
	}
}

// openChats has guests search, open the chat's page and stay on it.
func (p *portfolio) openChats(count int) {
	for range count {
		guest := p.guest()
		p.nextTurn(guest)()
		stream, err := p.instance.OpenChat(p.b.Context(), p.Operator, guest)
		check(p.b, err)
		p.b.Cleanup(func() { _ = stream.Close() })
	}
}
