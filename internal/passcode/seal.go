package passcode

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
)

// Seal encrypts a secret that must be used again, such as another service's key, for one purpose.
func (c *Codes) Seal(purpose, secret string) ([]byte, error) {
	box, err := c.box(purpose)
	if err != nil {
		return nil, err
	}
	return box.Seal(nil, nil, []byte(secret), nil), nil
}

// Unseal returns what [Codes.Seal] was given. It fails if the server's secret has changed since.
func (c *Codes) Unseal(purpose string, sealed []byte) (string, error) {
	box, err := c.box(purpose)
	if err != nil {
		return "", err
	}
	secret, err := box.Open(nil, nil, sealed, nil)
	return string(secret), err
}

func (c *Codes) box(purpose string) (cipher.AEAD, error) {
	key, err := hkdf.Key(sha256.New, c.key, nil, "sealed "+purpose, 32)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}
