package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"os"

	"innkeep/internal/encoder"
)

// vectors embeds each text once.
type vectors struct {
	encoder *encoder.Encoder
	known   map[string][]float32
}

// loadVectors starts from those in a file. One that is missing or unreadable only costs time.
func loadVectors(enc *encoder.Encoder, file string) *vectors {
	v := &vectors{encoder: enc, known: map[string][]float32{}}
	if saved, err := os.ReadFile(file); err == nil {
		_ = gob.NewDecoder(bytes.NewReader(saved)).Decode(&v.known)
	}
	return v
}

func (v *vectors) save(file string) error {
	var saved bytes.Buffer
	if err := gob.NewEncoder(&saved).Encode(v.known); err != nil || file == "" {
		return err
	}
	return os.WriteFile(file, saved.Bytes(), 0o600)
}

// similarity is nil for nil vectors, as it is in the product with no encoder.
func (v *vectors) similarity(ctx context.Context, a, b string) (*float64, error) {
	if v == nil {
		return nil, nil
	}
	for _, text := range []string{a, b} {
		if v.known[text] == nil {
			vector, err := v.encoder.Embed(ctx, text)
			if err != nil {
				return nil, err
			}
			v.known[text] = vector
		}
	}
	return new(encoder.Similarity(v.known[a], v.known[b])), nil
}
