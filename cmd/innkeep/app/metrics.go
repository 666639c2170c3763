package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"innkeep/internal/encoder"
	"innkeep/internal/jobs"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
)

const scrapeTimeout = 5 * time.Second

var durationBuckets = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10, 30}

// serveMetrics offers Prometheus metrics and Go's profiles, if the host has set an address for them.
// That address has no sign-in, which is why it is not the site's.
func (a *App) serveMetrics(ctx context.Context) error {
	if a.settings.MetricsAddress == "" {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.settings.MetricsAddress)
	if err != nil {
		return fmt.Errorf("INNKEEP_METRICS_ADDR: %w", err)
	}
	a.MetricsURL = localURL(listener.Addr()) + "/metrics"

	requests := metrics.NewSet()
	a.Observe = func(method, route string, status int, took time.Duration) {
		labels := fmt.Sprintf("method=%q,route=%q", method, route)
		requests.GetOrCreateCounter(fmt.Sprintf(`innkeep_requests_total{%s,status="%d"}`, labels, status)).Inc()
		requests.GetOrCreatePrometheusHistogramExt("innkeep_request_duration_seconds{"+labels+"}", durationBuckets).Update(took.Seconds())
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		requests.WritePrometheus(w)
		a.writeInstanceMetrics(w)
		a.writeSharedMetrics(r.Context(), w)
		metrics.WriteProcessMetrics(w)
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: scrapeTimeout}
	go server.Serve(listener) //nolint:errcheck // It ends when the server is closed.
	a.onClose(server.Close)
	return nil
}

func (a *App) writeInstanceMetrics(w io.Writer) {
	pool := a.DB.Stats()
	gauge(w, "innkeep_open_streams", a.Hub.Subscribers())
	gauge(w, "innkeep_database_connections_open", pool.OpenConnections)
	gauge(w, "innkeep_database_connections_in_use", pool.InUse)
	metrics.WriteCounterFloat64(w, "innkeep_database_wait_seconds_total", pool.WaitDuration.Seconds())
	metrics.WriteCounterUint64(w, "innkeep_database_statements_total", uint64(postgres.Statements(a.DB)))
	flag(w, "innkeep_encoder_ready", a.Encoder.Status().State == encoder.Ready)
}

// writeSharedMetrics writes what is read from the database, and so is the same on every instance.
func (a *App) writeSharedMetrics(ctx context.Context, w io.Writer) {
	ctx, cancel := context.WithTimeout(ctx, scrapeTimeout)
	defer cancel()
	backlog, jobsErr := jobs.CountBacklog(ctx, a.DB, a.Clock.Now())
	outbox, mailErr := mail.ReadOutbox(ctx, a.DB)
	up := errors.Join(jobsErr, mailErr) == nil
	flag(w, "innkeep_database_up", up)
	if up {
		gauge(w, "innkeep_jobs_due", backlog.Due)
		gauge(w, "innkeep_jobs_failing", backlog.Failing)
		gauge(w, "innkeep_mail_waiting", outbox.Waiting)
		gauge(w, "innkeep_mail_failed", outbox.Failed)
	}
}

func gauge(w io.Writer, name string, value int) { metrics.WriteGaugeUint64(w, name, uint64(value)) }

func flag(w io.Writer, name string, holds bool) {
	if holds {
		gauge(w, name, 1)
	} else {
		gauge(w, name, 0)
	}
}
