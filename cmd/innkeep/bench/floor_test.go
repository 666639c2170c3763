package bench

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"innkeep/cmd/innkeep/rig"
	"innkeep/internal/postgres/private"
)

const floorTables = `
	CREATE SCHEMA floor;
	CREATE TABLE floor.chats (id int PRIMARY KEY, state jsonb NOT NULL, version int NOT NULL);
	CREATE TABLE floor.lines (chat int REFERENCES floor.chats, id bigserial, text text NOT NULL, PRIMARY KEY (chat, id));
	INSERT INTO floor.chats SELECT n, '{}', 0 FROM generate_series(1, 1000) n`

var averageLatency = regexp.MustCompile(`latency average = ([\d.]+) ms`)

// floor returns a measure of testdata/floor.sql under pgbench, in the rig's database.
func floor(b *testing.B, r *rig.Rig, clients, turnsEach int) measure {
	b.Helper()
	_, err := r.DB.ExecContext(b.Context(), floorTables)
	check(b, err)
	prefix, _ := private.Software.Installed()
	return func() time.Duration {
		output, err := exec.CommandContext(b.Context(), filepath.Join(prefix, "bin", "pgbench"), "--no-vacuum", "--protocol=extended",
			"--client", strconv.Itoa(clients), "--transactions", strconv.Itoa(turnsEach), "--file", "testdata/floor.sql", r.Postgres.URL()).CombinedOutput()
		found := averageLatency.FindSubmatch(output)
		if err != nil || found == nil {
			b.Fatalf("pgbench: %v\n%s", err, output)
		}
		latency, err := time.ParseDuration(fmt.Sprintf("%sms", found[1]))
		check(b, err)
		return latency
	}
}
