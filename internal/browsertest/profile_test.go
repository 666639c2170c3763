package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAFrameOfAnotherSiteGetsNoCookie(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/frame" {
			fmt.Fprint(w, `<!doctype html><script>document.cookie = "a=b; SameSite=None; Secure"; parent.postMessage(document.cookie || "blocked", "*")</script>`)
			return
		}
		fmt.Fprintf(w, `<!doctype html><script>onmessage = ({data}) => document.querySelector("p").textContent = data</script>
			<p></p><iframe src="http://%s/frame"></iframe>`, strings.Replace(r.Host, "localhost", "127.0.0.1", 1))
	}))
	t.Cleanup(server.Close)
	b := Open(t)
	b.Visit(strings.Replace(server.URL, "127.0.0.1", "localhost", 1))
	b.WaitFor("p:not(:empty)")
	if got := b.Text("p"); got != "blocked" {
		t.Errorf("the frame has the cookie %q", got)
	}
}
