package llm

import (
	"context"
	"errors"
	"net/http"
)

// Check tests a connection with one small call that lists the real tools.
func Check(ctx context.Context, p Provider) error {
	ctx, cancel := context.WithTimeout(ctx, turnLimit)
	defer cancel()
	_, err := p.Complete(ctx, Request{System: system, Tools: Tools(), Messages: []Message{{Role: User, Text: "Hello"}}, MaxTokens: maxTokens})
	return err
}

// Remedy tells a host what to do about an error of [Check].
func Remedy(err error) string {
	status, answered := errors.AsType[*StatusError](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return "The model took over 30 seconds. Use a smaller model or a faster machine."
	case !answered:
		return "Check INNKEEP_MODEL_URL, and that the model's server is running."
	case status.Status == http.StatusUnauthorized, status.Status == http.StatusForbidden:
		return "Check INNKEEP_MODEL_KEY."
	case status.Status == http.StatusNotFound:
		return "Check the name in INNKEEP_MODEL. For openai:, INNKEEP_MODEL_URL usually ends in /v1."
	case status.passing():
		return "The provider is busy, down or out of credit. Try again, and check the account."
	default:
		return "Check that the model supports tools and a context of 8,000 tokens or more."
	}
}
