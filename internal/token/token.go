// Package token makes unguessable secrets, and the hashes that are stored in their place.
package token

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
)

// New returns a secret of 192 random bits that is safe in a URL, and its hash.
func New() (secret string, hash []byte) {
	secret = base64.RawURLEncoding.EncodeToString(random(24))
	return secret, Hash(secret)
}

// Hash returns what to store and look up in place of a secret.
func Hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// Code returns n capitals and digits to be read aloud or typed, with none that looks like another.
// It starts with a letter and holds a digit, so that it is never taken for a word or a number.
func Code(n int) string {
	const letters, digits = "ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"
	code := random(n)
	for i, b := range code {
		alphabet := letters + digits
		switch i {
		case 0:
			alphabet = letters
		case n / 2:
			alphabet = digits
		}
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(code)
}

func random(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // It never fails.
	return b
}
