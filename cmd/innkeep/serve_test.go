package main

import (
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"innkeep/cmd/innkeep/sample"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/postgres/private"
)

const anyPort = "--addr=127.0.0.1:0"

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("GET %s: %s, %v", url, response.Status, err)
	}
	return string(body)
}

// census sums up the records of the server that is running on a data folder.
func census(t *testing.T, dir string) (sum string) {
	t.Helper()
	url, running := private.Locate(dir)
	if !running {
		t.Fatalf("nothing is running on %s", dir)
	}
	err := pgtest.Open(t, url).Get(&sum, `SELECT
		(SELECT string_agg(code, ' ' ORDER BY code) FROM reservations) || (SELECT md5(string_agg(p::text, '' ORDER BY p::text)) FROM photos p)`)
	if err != nil {
		t.Fatal(err)
	}
	return sum
}

func TestABackupOfTheRunningDemoIsServedFromAnEmptyFolder(t *testing.T) {
	t.Parallel()
	first, second, file := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "backup.zip")
	demo := start(t, nil, "demo", anyPort, "--data", first)
	demo.printed("/o/lantern")
	want := census(t, first)
	start(t, nil, "serve", anyPort, "--data", first).expect(exitFailure, "in use by another Innkeep")
	start(t, nil, "backup", file, "--data", first).expect(0, "Saved")
	start(t, nil, "backup", file, "--data", first).expect(exitFailure, "exists already")
	demo.stop()
	if _, running := private.Locate(first); running {
		t.Error("PostgreSQL outlived the demo")
	}

	start(t, nil, "restore", "--data", second, file).expect(0, "Restored")
	start(t, nil, "restore", "--data", second, file).expect(exitFailure, "not empty")
	server := start(t, nil, "serve", anyPort, "--data", second)
	env := environment{"INNKEEP_BASE_URL": strings.TrimPrefix(server.printed("url=http"), "url=")}
	if got := census(t, second); got != want {
		t.Errorf("restored %s, want %s", got, want)
	}
	get(t, start(t, env, "invite", "--data", second, "--operator", sample.Slug, "--email", sample.Manager).printed("/invite/"))
	server.stop()
	if strings.Contains(server.String(), "Set up your business") {
		t.Errorf("a server with an operator offered the first run:\n%s", server)
	}
}

func TestANewServerOffersTheFirstRunAndPassesTheDoctor(t *testing.T) {
	t.Parallel()
	env := environment{"DATABASE_URL": pgtest.BareURL(t)}
	start(t, env, "doctor").expect(exitFailure, "migrations to apply", "Set INNKEEP_SMTP_URL")

	env["INNKEEP_SMTP_URL"] = mailtest.NewServer(t, func(string) error { return nil }).URL
	server := start(t, env, "serve", anyPort)
	get(t, server.printed("/invite/"))
	start(t, env, "doctor").expect(0, "ok    mail", "ok    outbox", "warn  encoder")
	server.stop()
}

func TestTheDoctorNamesADatabaseThatCannotBeUsed(t *testing.T) {
	t.Parallel()
	env := environment{"DATABASE_URL": strings.Replace(pgtest.BareURL(t), "/test_", "/missing_", 1)}
	start(t, env, "doctor").expect(exitFailure, "FAIL  database", "does not exist", "Check DATABASE_URL")
}

func TestTheDemoKeepsOutOfRealRecords(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	pgtest.Open(t, url).MustExec(`INSERT INTO operators (slug, name, created_at) VALUES ('seaside', 'Seaside', now())`)
	start(t, environment{"DATABASE_URL": url}, "demo", anyPort).expect(exitFailure, "holds real records")
}

func TestTheDoctorNamesAFeedInTrouble(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	db := pgtest.Open(t, url)
	if _, err := sample.Load(t.Context(), db, time.Now()); err != nil {
		t.Fatal(err)
	}
	db.MustExec(`
		INSERT INTO feeds (operator_id, property_id, name, channel, next_poll_at, trouble)
		SELECT operator_id, id, 'spare', 'other', now(), 'it answered 404' FROM properties WHERE slug = 'tulip-studio'`)
	start(t, environment{"DATABASE_URL": url}, "doctor").expect(exitFailure, "FAIL  feeds", "tulip-studio, spare: it answered 404")
}
