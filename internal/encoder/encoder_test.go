package encoder_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"innkeep/internal/encoder"
	"innkeep/internal/encoder/bert"
	"innkeep/internal/encoder/encodertest"
)

func TestMeaningCrossesLanguages(t *testing.T) {
	question := encodertest.Embed(t, "Wo kann ich mein Auto abstellen?")
	parking := encoder.Similarity(question, encodertest.Embed(t, "You can park in the garage."))
	towels := encoder.Similarity(question, encodertest.Embed(t, "Clean towels are in the wardrobe."))
	if parking < towels+0.1 {
		t.Errorf("similarity to parking is %.2f, and to towels %.2f", parking, towels)
	}
}

func TestAnyTextGivesAUnitVector(t *testing.T) {
	for _, text := range []string{"", " \t\n", "\x00\xff\xfe", "</s><mask>", strings.Repeat("é", 1<<20)} {
		vector := encodertest.Embed(t, text)
		if length := encoder.Similarity(vector, vector); len(vector) != encoder.Dimensions || !(math.Abs(length-1) < 1e-4) {
			t.Errorf("%.20q gives %d values of length %v", text, len(vector), length)
		}
	}
}

func TestBackgroundWorkGivesTheSameVectors(t *testing.T) {
	texts := []string{"The lift is out of order.", "Onde fica a praia?"}
	vectors, err := encodertest.New(t).EmbedInBackground(t.Context(), texts)
	if err != nil {
		t.Fatal(err)
	}
	for i, text := range texts {
		if !slices.Equal(vectors[i], encodertest.Embed(t, text)) {
			t.Errorf("the vectors of %q differ", text)
		}
	}
}

func TestANilEncoderIsAbsent(t *testing.T) {
	var off *encoder.Encoder
	<-off.Settled()
	if _, err := off.Embed(t.Context(), "hello"); !errors.Is(err, encoder.ErrNotReady) || off.Status().State != encoder.Absent {
		t.Errorf("got %v and %+v", err, off.Status())
	}
}

func TestAnotherModelInTheFolderIsRefusedByName(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "model.safetensors"), []byte("other weights"), 0o600); err != nil {
		t.Fatal(err)
	}
	want := "model.safetensors: its SHA-256"
	if bert.Supported() != nil {
		want = "without cgo"
	}
	e := encoder.Start(t.Context(), encoder.Config{ModelFolder: folder, Library: "never-opened"})
	<-e.Settled()
	if status := e.Status(); status.State != encoder.Absent || !strings.Contains(status.Reason, want) {
		t.Errorf("status is %+v, want absent because of %q", status, want)
	}
}

func BenchmarkEmbed(b *testing.B) {
	encodertest.New(b)
	for b.Loop() {
		encodertest.Embed(b, "Is there somewhere near the flat where we can leave the car overnight?")
	}
}
