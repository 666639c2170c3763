package live_test

import (
	"testing"
	"time"

	"innkeep/internal/live"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
)

func TestHub(t *testing.T) {
	url := pgtest.BareURL(t)
	db := pgtest.Open(t, url)
	hub, err := live.Listen(url)
	if err != nil {
		t.Fatal(err)
	}
	defer hub.Close()
	board, leaveBoard := hub.Subscribe("issues:1")
	inbox, leaveInbox := hub.Subscribe("inbox:1")

	tx := db.MustBegin()
	publish(t, tx, "issues:1")
	publish(t, db, "inbox:1")
	await(t, inbox, "a published topic")
	if len(board) > 0 {
		t.Error("woken by another topic, or before the commit")
	}
	if err := tx.Commit(); err != nil {
		t.Fatal(err)
	}
	await(t, board, "a committed topic")

	db.MustExec(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`)
	await(t, board, "the reconnection")
	await(t, inbox, "the reconnection")
	publish(t, db, "inbox:1")
	await(t, inbox, "a topic after reconnecting")

	leaveBoard()
	leaveInbox()
	if n := hub.Subscribers(); n != 0 {
		t.Errorf("%d subscribers are left", n)
	}
}

func publish(t *testing.T, db postgres.Handle, topic string) {
	t.Helper()
	if err := live.Publish(t.Context(), db, topic); err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, wake <-chan struct{}, cause string) {
	t.Helper()
	select {
	case <-wake:
	case <-time.After(time.Minute):
		t.Fatalf("not woken by %s", cause)
	}
}
