package passcode

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
)

// signatureBytes is how much of the HMAC a token carries: 144 bits.
const signatureBytes = 18

// Sign returns a token that carries a payload for one purpose, for links that must be
// shown again and so cannot be stored hashed. The payload is readable, and must be safe in a URL.
func (c *Codes) Sign(purpose, payload string) string {
	h := hmac.New(sha256.New, c.key)
	h.Write(fmt.Appendf(nil, "signed %q %q", purpose, payload))
	return payload + "." + base64.RawURLEncoding.EncodeToString(h.Sum(nil)[:signatureBytes])
}

// Signed returns the payload of a token that [Codes.Sign] made for a purpose.
func (c *Codes) Signed(purpose, token string) (payload string, ok bool) {
	payload = token[:max(strings.LastIndexByte(token, '.'), 0)]
	if !hmac.Equal([]byte(c.Sign(purpose, payload)), []byte(token)) {
		return "", false
	}
	return payload, true
}
