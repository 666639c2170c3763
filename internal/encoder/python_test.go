package encoder_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"innkeep/internal/encoder/encodertest"
)

// BenchmarkAgainstPython compares the whole of Embed, tokenizer included, with the network alone
// in Python's onnxruntime: the same graph, weights and one thread, in alternate runs.
func BenchmarkAgainstPython(b *testing.B) {
	const text, runs, atMost = "Is there somewhere near the flat where we can leave the car overnight?", 200, 1.2
	if exec.Command("python3", "-c", "import onnxruntime").Run() != nil {
		b.Skip("needs: pip install onnxruntime==1.24.2")
	}
	enc, graph := encodertest.New(b), filepath.Join(b.TempDir(), "graph.onnx")
	if err := os.WriteFile(graph, enc.Graph(), 0o600); err != nil {
		b.Fatal(err)
	}
	python := exec.Command("python3", "testdata/time_network.py", graph, enc.Folder())
	python.Stderr = os.Stderr
	questions, _ := python.StdinPipe()
	output, _ := python.StdoutPipe()
	if err := python.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = questions.Close(), python.Wait() }()

	ours, theirs, answers := make([]time.Duration, runs), make([]time.Duration, runs), bufio.NewReader(output)
	for i := range runs {
		fmt.Fprintln(questions, len(enc.Tokens(text)))
		if _, err := fmt.Fscanln(answers, &theirs[i]); err != nil {
			b.Fatal(err)
		}
		started := time.Now()
		encodertest.Embed(b, text)
		ours[i] = time.Since(started)
	}
	slices.Sort(ours)
	slices.Sort(theirs)
	ratio := float64(ours[runs/2]) / float64(theirs[runs/2])
	b.ReportMetric(float64(ours[runs/2]), "ns/op")
	b.ReportMetric(float64(theirs[runs/2]), "python-ns/op")
	b.ReportMetric(ratio, "ratio")
	if ratio > atMost {
		b.Errorf("%.2f times Python's time, want at most %g", ratio, atMost)
	}
}
