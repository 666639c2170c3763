package app

import (
	"context"

	"innkeep/agent"
	"innkeep/agent/llm"
	"innkeep/agent/reader/intent"
	"innkeep/agent/tool"
	"innkeep/internal/encoder"
	"innkeep/internal/passcode"
	"innkeep/internal/ratelimit"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/channels"
	"innkeep/stays/payments"
	"innkeep/web"
)

// buildParts makes what handlers and workers share. Each part may use those above it.
func (a *App) buildParts(ctx context.Context) (err error) {
	a.Limiter = ratelimit.Limiter{Off: a.settings.RateLimitsOff}
	if a.Codes, err = passcode.Open(ctx, a.DB, a.settings.Secret, a.Limiter); err != nil {
		return err
	}
	a.Outbound, a.Poller = a.settings.Outbound, channels.NewPoller(a.DB, a.Clock, a.settings.Outbound)
	a.Stripe = &payments.Stripe{DB: a.DB, Clock: a.Clock, Codes: a.Codes, BaseURL: a.BaseURL}
	a.Desk, a.Portfolios = &booking.Desk{Codes: a.Codes, Limits: a.Limiter, Feeds: a.Poller, Till: a.Stripe}, new(stays.Portfolios)
	if !a.settings.EncoderOff {
		a.Encoder = encoder.Start(ctx, a.settings.Encoder)
		a.onClose(a.Encoder.Close)
	}
	a.Agent = &agent.Agent{
		Services: tool.Services{Desk: a.Desk, Encoder: a.Encoder, BaseURL: a.BaseURL}, DB: a.DB, Clock: a.Clock, Portfolios: a.Portfolios,
	}
	if a.settings.Model != nil {
		a.Model = &llm.Model{Provider: a.settings.Model, Name: a.settings.ModelName, DB: a.DB, Clock: a.Clock}
		a.Agent.Model = a.Model
	}
	go intent.Prepare()
	a.Readiness = a.readiness
	return nil
}

func (a *App) readiness(ctx context.Context) (web.Readiness, error) {
	state := a.Encoder.Status().State
	waiting, err := knowledge.Unindexed(ctx, a.DB, a.Encoder)
	return web.Readiness{Encoder: string(state), Indexing: waiting}, err
}
