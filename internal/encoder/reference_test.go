package encoder_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"innkeep/internal/encoder/encodertest"
)

func TestTokensAndVectorsMatchSentenceTransformers(t *testing.T) {
	e := encodertest.New(t)
	recording, err := os.ReadFile("testdata/reference.json")
	if err != nil {
		t.Fatal(err)
	}
	var reference struct {
		Cases []struct {
			Text   string
			Tokens []int32
			Vector []float64
		}
	}
	if err := json.Unmarshal(recording, &reference); err != nil || len(reference.Cases) == 0 {
		t.Fatalf("no recorded cases: %v", err)
	}
	for _, want := range reference.Cases {
		if tokens := e.Tokens(want.Text); !slices.Equal(tokens, want.Tokens) {
			t.Errorf("%.40q has tokens %v, want %v", want.Text, tokens, want.Tokens)
			continue
		}
		for i, value := range encodertest.Embed(t, want.Text) {
			if !(math.Abs(float64(value)-want.Vector[i]) < 2e-5) {
				t.Errorf("%.40q has %v at %d, want %v", want.Text, value, i, want.Vector[i])
				break
			}
		}
	}
}
