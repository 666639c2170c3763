// Package encodertest gives tests the real encoder.
package encodertest

import (
	"context"
	"os"
	"sync"
	"testing"

	"innkeep/internal/encoder"
)

var shared = sync.OnceValue(func() *encoder.Encoder {
	if os.Getenv("INNKEEP_ENCODER") == "off" {
		return nil
	}
	return encoder.Start(context.Background(), encoder.ConfigFromEnvironment())
})

// New returns a ready encoder, which all of a package's tests share. Where it cannot be had, the test is skipped
// with the reason; if the variable CI is set, it fails instead.
func New(t testing.TB) *encoder.Encoder {
	t.Helper()
	e := shared()
	<-e.Settled()
	if status := e.Status(); status.State != encoder.Ready {
		if os.Getenv("CI") != "" {
			t.Fatalf("%s needs the sentence encoder, and CI may not skip it: %s", t.Name(), status.Reason)
		}
		t.Skipf("%s needs the sentence encoder: %s", t.Name(), status.Reason)
	}
	return e
}

// Embed returns a text's vector, or ends the test.
func Embed(t testing.TB, text string) []float32 {
	t.Helper()
	vector, err := New(t).Embed(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return vector
}
