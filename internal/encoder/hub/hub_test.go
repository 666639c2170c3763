package hub_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"innkeep/internal/encoder/hub"
)

const contents = "the weights"

var file = hub.File{
	Repository: "maker/model", Revision: "abc", Name: "weights.bin",
	Size: int64(len(contents)), SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte(contents))),
}

func mirror(t *testing.T, status int, body string) (client hub.Client, requests *atomic.Int32) {
	t.Helper()
	requests = new(atomic.Int32)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /maker/model/resolve/abc/weights.bin", func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return hub.Client{Endpoint: server.URL}, requests
}

func TestAFileIsFetchedOnceWithProgress(t *testing.T) {
	client, requests := mirror(t, http.StatusOK, contents)
	var arrived int64
	client.Progress = func(_ hub.File, bytes int64) { arrived = bytes }
	folder := t.TempDir()
	for range 2 {
		if err := client.Fetch(t.Context(), file, folder); err != nil {
			t.Fatal(err)
		}
	}
	if err := file.Verify(folder); err != nil || requests.Load() != 1 || arrived != file.Size {
		t.Errorf("%v after %d requests and %d bytes", err, requests.Load(), arrived)
	}
}

func TestABadDownloadLeavesNoFile(t *testing.T) {
	for name, answer := range map[string]struct {
		status     int
		body, want string
	}{
		"cut off":  {http.StatusOK, contents[:4], "SHA-256"},
		"too long": {http.StatusOK, contents + "!", "SHA-256"},
		"refused":  {http.StatusForbidden, "", "403"},
	} {
		t.Run(name, func(t *testing.T) {
			client, _ := mirror(t, answer.status, answer.body)
			folder := t.TempDir()
			if err := client.Fetch(t.Context(), file, folder); err == nil || !strings.Contains(err.Error(), answer.want) {
				t.Errorf("got %v, want an error naming %q", err, answer.want)
			}
			if _, err := os.Stat(filepath.Join(folder, file.Name)); err == nil {
				t.Error("the file was kept")
			}
		})
	}
}
