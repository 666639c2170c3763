package app

import (
	"errors"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"

	"innkeep/agent/llm"
	"innkeep/agent/llm/provider"
	"innkeep/internal/clock"
	"innkeep/internal/encoder"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/internal/safehttp"
)

// Settings are what the host decides. docs/settings.md describes each.
type Settings struct {
	DatabaseURL string
	Pool        postgres.Options

	BaseURL        string // if empty, the address that is listened on
	TrustedProxies []netip.Prefix
	Outbound       safehttp.Policy // for the addresses that users type
	AdminToken     string
	Secret         string
	RateLimitsOff  bool

	Mail       mail.Transport // if nil, mail waits in the outbox
	Encoder    encoder.Config
	EncoderOff bool
	Model      llm.Provider // if nil, the built-in reader does the talking
	ModelName  string

	Clock          *clock.Clock
	LogLevel       slog.Level
	LogJSON        bool
	MetricsAddress string
}

// ReadSettings reads the environment through getenv. Its error names every variable that is wrong.
func ReadSettings(getenv func(string) string) (Settings, error) {
	env := &environment{get: getenv}
	s := Settings{
		DatabaseURL: env.text("DATABASE_URL"),
		Pool: postgres.Options{
			Connections:      parsed(env, "INNKEEP_DATABASE_CONNECTIONS", parseConnections),
			NoStatementCache: parsed(env, "INNKEEP_STATEMENT_CACHE", parseOff),
		},
		BaseURL:        parsed(env, "INNKEEP_BASE_URL", parseBaseURL),
		TrustedProxies: parsed(env, "INNKEEP_TRUSTED_PROXIES", parseNetworks),
		Outbound:       parsed(env, "INNKEEP_ALLOW_PRIVATE", safehttp.ParsePolicy),
		AdminToken:     env.text("INNKEEP_ADMIN_TOKEN"),
		Secret:         env.text("INNKEEP_SECRET"),
		RateLimitsOff:  parsed(env, "INNKEEP_RATE_LIMITS", parseOff),
		Encoder:        encoder.ConfigFromEnvironment(),
		EncoderOff:     parsed(env, "INNKEEP_ENCODER", parseOff),
		Clock:          parsed(env, "INNKEEP_CLOCK", parseClock),
		LogLevel:       parsed(env, "INNKEEP_LOG_LEVEL", parseLogLevel),
		LogJSON:        parsed(env, "INNKEEP_LOG_FORMAT", parseLogFormat),
		MetricsAddress: env.text("INNKEEP_METRICS_ADDR"),
	}
	if s.Clock == nil {
		s.Clock = clock.Real()
	}
	s.Mail = parsed(env, "INNKEEP_SMTP_URL", func(server string) (mail.Transport, error) {
		return mail.NewSMTP(server, sender(env.text("INNKEEP_MAIL_FROM"), s.BaseURL))
	})
	s.ModelName = env.text("INNKEEP_MODEL")
	s.Model = parsed(env, "INNKEEP_MODEL", func(model string) (llm.Provider, error) {
		return provider.Open(provider.Config{Model: model, URL: env.text("INNKEEP_MODEL_URL"), Key: env.text("INNKEEP_MODEL_KEY")})
	})
	return s, errors.Join(env.mistakes...)
}

// sender is the address that was set, or else one at the server's own name.
func sender(set, baseURL string) string {
	if set != "" {
		return set
	}
	if base, err := url.Parse(baseURL); err == nil && strings.Contains(base.Hostname(), ".") {
		return "innkeep@" + base.Hostname()
	}
	return "innkeep@localhost.localdomain"
}
