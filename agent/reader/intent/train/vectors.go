package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"innkeep/agent/reader/examples"
	"innkeep/internal/encoder"
)

// embed returns each example's vector. They are kept in the user's cache folder, so a second run embeds only what is new.
func embed(ctx context.Context, enc *encoder.Encoder, taught []examples.Example) ([][]float32, error) {
	folder, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "innkeep", "examples", url.PathEscape(enc.Name())+".gob")
	known := readCache(path)
	vectors := make([][]float32, len(taught))
	for i, example := range taught {
		if known[example.Text] == nil {
			if known[example.Text], err = enc.Embed(ctx, example.Text); err != nil {
				return nil, fmt.Errorf("embedding %q: %w", example.Text, err)
			}
		}
		vectors[i] = known[example.Text]
	}
	return vectors, writeCache(path, known)
}

// readCache treats a missing or damaged cache as an empty one.
func readCache(path string) map[string][]float32 {
	var known map[string][]float32
	content, err := os.ReadFile(path)
	if err != nil || gob.NewDecoder(bytes.NewReader(content)).Decode(&known) != nil {
		return map[string][]float32{}
	}
	return known
}

func writeCache(path string, known map[string][]float32) error {
	var content bytes.Buffer
	if err := gob.NewEncoder(&content).Encode(known); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o600)
}
