package backup_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"innkeep/internal/postgres/backup"
	"innkeep/internal/postgres/pgtest"
	"innkeep/migrations"
)

func zipOf(name, text string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	entry, _ := archive.Create(name)
	_, _ = io.WriteString(entry, text)
	_ = archive.Close()
	return file.Bytes()
}

func TestBackup(t *testing.T) {
	source, path := pgtest.URL(t), filepath.Join(t.TempDir(), "inn.zip")
	pgtest.Open(t, source).MustExec(`CREATE TABLE kept AS SELECT '\x00ff'::bytea AS data`)
	if err := backup.Save(t.Context(), source, path, time.Now(), io.Discard); err != nil {
		t.Fatal(err)
	}
	file, err := backup.Open(path, migrations.Files)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()

	t.Run("restores into an empty database, and only there", func(t *testing.T) {
		target := pgtest.BareURL(t)
		if err := file.Restore(t.Context(), target, io.Discard); err != nil {
			t.Fatal(err)
		}
		var data string
		if err := pgtest.Open(t, target).Get(&data, `SELECT data FROM kept`); err != nil || data != "\x00\xff" {
			t.Errorf("read %q, %v", data, err)
		}
		wantError(t, file.Restore(t.Context(), target, io.Discard), "not empty")
	})
	t.Run("does not overwrite a file", func(t *testing.T) {
		wantError(t, backup.Save(t.Context(), source, path, time.Now(), io.Discard), "exists already")
	})
	t.Run("leaves no file when it fails", func(t *testing.T) {
		dir := t.TempDir()
		wantError(t, backup.Save(t.Context(), strings.Replace(source, "/test_", "/absent_", 1), filepath.Join(dir, "inn.zip"), time.Now(), io.Discard), "does not exist")
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("left %v", left)
		}
	})

	whole, _ := os.ReadFile(path)
	flipped := bytes.Clone(whole)
	flipped[len(flipped)/2] ^= 1
	for cause, content := range map[string][]byte{
		"cut off":               whole[:len(whole)-100],
		"damaged":               flipped,
		"not an Innkeep backup": zipOf("holiday.jpg", ""),
		"format 2":              zipOf("innkeep-backup.json", `{"version": 2}`),
		"newer Innkeep":         zipOf("innkeep-backup.json", `{"version": 1, "migrations": [99999]}`),
	} {
		t.Run("says "+cause, func(t *testing.T) {
			bad := filepath.Join(filepath.Dir(path), "bad.zip")
			if err := os.WriteFile(bad, content, 0o600); err != nil {
				t.Fatal(err)
			}
			_, err := backup.Open(bad, migrations.Files)
			wantError(t, err, cause)
		})
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want %q", err, cause)
	}
}
