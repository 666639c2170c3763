// Package provider adapts the makers' SDKs to [llm.Provider].
//
// An adapter reads nothing from the environment and never retries: the host's settings say where
// guests' words go, and package llm decides how long a guest waits.
package provider

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"innkeep/agent/llm"
)

// Config says which model to use, and where.
type Config struct {
	Model string // "openai:NAME", "anthropic:NAME" or "gemini:NAME"
	URL   string // empty for the maker's own service
	Key   string
}

// Open returns the provider of a model. It makes no request.
func Open(c Config) (llm.Provider, error) {
	maker, name, _ := strings.Cut(c.Model, ":")
	if base, err := url.Parse(c.URL); c.URL != "" && (err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https") {
		return nil, errors.New("the model's address must start with http:// or https://")
	}
	switch {
	case name == "" || maker != "openai" && maker != "anthropic" && maker != "gemini":
		return nil, fmt.Errorf("%q is not openai:NAME, anthropic:NAME or gemini:NAME", c.Model)
	case c.Key == "" && (c.URL == "" || maker == "gemini"):
		return nil, fmt.Errorf("%s needs a key", c.Model)
	case maker == "openai":
		return newOpenAI(name, c), nil
	case maker == "anthropic":
		return newAnthropic(name, c), nil
	default:
		return newGemini(name, c)
	}
}
