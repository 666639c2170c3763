package app

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"innkeep/internal/postgres/pgtest"
)

func TestMetricsCountRequestsByRouteAndNeverByPath(t *testing.T) {
	settings, err := read(map[string]string{"DATABASE_URL": pgtest.URL(t), "INNKEEP_ENCODER": "off", "INNKEEP_METRICS_ADDR": "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	a, err := Open(t.Context(), settings, listener, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	for _, path := range []string{"/healthz", "/healthz", "/invite/a-secret"} {
		a.Site.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil))
	}

	response, err := http.Get(a.MetricsURL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(response.Body)
	for _, line := range []string{
		`innkeep_requests_total{method="GET",route="/healthz",status="200"} 2`,
		`innkeep_request_duration_seconds_bucket{method="GET",route="/healthz",le="+Inf"} 2`,
		"innkeep_database_up 1", "innkeep_mail_waiting 0", "innkeep_encoder_ready 0",
	} {
		if !strings.Contains(string(page), line+"\n") {
			t.Errorf("the metrics lack %s", line)
		}
	}
	if strings.Contains(string(page), "a-secret") {
		t.Error("a path reached the metrics")
	}
}
