package web

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestAClientThatLeavesTheQueueIsNoFailure(t *testing.T) {
	server := New(App{Log: slog.New(slog.DiscardHandler)})
	server.requests = make(slots) // with no room
	left, leave := context.WithCancel(t.Context())
	leave()
	answer := httptest.NewRecorder()
	server.ServeHTTP(answer, httptest.NewRequestWithContext(left, http.MethodGet, "/healthz", nil))
	if answer.Code != statusClientLeft {
		t.Errorf("status %d, want %d", answer.Code, statusClientLeft)
	}
}
