package token_test

import (
	"bytes"
	"regexp"
	"testing"

	"innkeep/internal/token"
)

func TestASecretIsFoundByItsHash(t *testing.T) {
	secret, hash := token.New()
	other, _ := token.New()
	if !bytes.Equal(token.Hash(secret), hash) || bytes.Equal(token.Hash(other), hash) {
		t.Error("a hash does not single out its secret")
	}
}

func TestACodeIsNeitherAWordNorANumber(t *testing.T) {
	shape := regexp.MustCompile(`^[A-Z][^01ILO]{3}[2-9][^01ILO]{3}$`)
	for range 200 {
		if code := token.Code(8); !shape.MatchString(code) {
			t.Fatalf("code %s", code)
		}
	}
}
