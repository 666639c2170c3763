package provider

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	"innkeep/agent/llm"
)

// maker is a local stand-in for one maker's API.
type maker struct {
	model string
	// rules returns what the real service would refuse a request for, and whether the request forbids calls.
	rules func(r *http.Request, body []byte) (proseOnly bool, err error)
	// Its answers: two parallel calls, prose, and those that cannot be used.
	calls, prose string
	unusable     map[llm.Stop][]string
}

var makers = []maker{openAIMaker, anthropicMaker, geminiMaker}

// serve answers every request that keeps the maker's rules with *answer.
func (m maker) serve(t *testing.T, answer *string, proseOnly *bool) llm.Provider {
	t.Helper()
	return m.open(t, func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err == nil {
			*proseOnly, err = m.rules(r, body)
		}
		if err != nil {
			t.Errorf("%v in %s", err, body)
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, *answer)
	})
}

func (m maker) open(t *testing.T, handler http.HandlerFunc) llm.Provider {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	p, err := Open(Config{Model: m.model, URL: server.URL, Key: "key"})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func opening() llm.Request {
	return llm.Request{System: "Be brief.", Tools: llm.Tools(), MaxTokens: 500, Messages: []llm.Message{
		{Role: llm.User, Text: "Hello"}, {Role: llm.Assistant, Text: "Hello!"}, {Role: llm.User, Text: "More, and my booking"},
	}}
}

func TestARoundOfParallelCallsKeepsEachMakersRules(t *testing.T) {
	for _, m := range makers {
		t.Run(m.model, func(t *testing.T) {
			answer, proseOnly := m.calls, false
			p, request := m.serve(t, &answer, &proseOnly), opening()
			first, err := p.Complete(t.Context(), request)
			if err != nil || proseOnly || first.Stop != llm.Finished || len(first.Calls) != 2 || first.Calls[0].Arguments != `{"search":1}` || first.Calls[1].Arguments != "{}" {
				t.Fatalf("got %+v, %v", first, err)
			}
			var stored llm.Message // as a turn that is replayed finds it
			if encoded, err := json.Marshal(first.Message); err != nil || json.Unmarshal(encoded, &stored) != nil {
				t.Fatal(err)
			}
			request.Messages, request.ProseOnly, answer = append(request.Messages, stored), true, m.prose
			for i, call := range first.Calls {
				request.Messages = append(request.Messages, llm.Message{Role: llm.Result, CallID: call.ID, Tool: call.Tool, Text: "Done", Failed: i == 1})
			}
			second, err := p.Complete(t.Context(), request)
			want := llm.Response{Message: llm.Message{Role: llm.Assistant, Text: "Here you are."}, Usage: llm.Usage{Input: 100, Cached: 80, Output: 7}}
			if err != nil || !proseOnly || !reflect.DeepEqual(second, want) {
				t.Errorf("got %+v, %v", second, err)
			}
		})
	}
}

func TestAnAnswerThatIsCutOffOrRefusedSaysSo(t *testing.T) {
	for _, m := range makers {
		var answer string
		p := m.serve(t, &answer, new(bool))
		for want, answers := range m.unusable {
			for _, answer = range answers {
				if got, err := p.Complete(t.Context(), opening()); err != nil || got.Stop != want {
					t.Errorf("%s: got %q, %v for %s", m.model, got.Stop, err, answer)
				}
			}
		}
	}
}

func TestAnErrorStatusIsTriedOnceAndQuotesNothing(t *testing.T) {
	for _, m := range makers {
		requests := 0
		_, err := m.open(t, func(w http.ResponseWriter, _ *http.Request) {
			requests++
			w.Header().Set("Retry-After", "7")
			http.Error(w, "<html>the guest's words</html>", http.StatusTooManyRequests)
		}).Complete(t.Context(), opening())
		status, ok := errors.AsType[*llm.StatusError](err)
		if !ok || *status != (llm.StatusError{Status: 429, RetryAfter: 7 * time.Second}) || requests != 1 || strings.Contains(err.Error(), "guest") {
			t.Errorf("%s: %d requests, %v", m.model, requests, err)
		}
	}
}

func TestOpenRefusesSettingsThatCannotWork(t *testing.T) {
	for _, c := range []Config{{Model: "gpt", Key: "k"}, {Model: "acme:one", Key: "k"}, {Model: "openai:", Key: "k"}, {Model: "anthropic:one"}, {Model: "openai:one", URL: "localhost:8080"}} {
		if _, err := Open(c); err == nil {
			t.Errorf("%+v was taken", c)
		}
	}
}
