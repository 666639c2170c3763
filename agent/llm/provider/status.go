package provider

import (
	"net/http"

	"innkeep/agent/llm"
)

const maxAnswerBytes = 1 << 20

// failOnStatus turns an error status into an [llm.StatusError] before an SDK reads the body. Each SDK
// would word it differently, quote the body, and fail otherwise on one that a proxy wrote.
func failOnStatus(request *http.Request, next func(*http.Request) (*http.Response, error)) (*http.Response, error) {
	response, err := next(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusBadRequest {
		_ = response.Body.Close()
		return nil, llm.ErrorFrom(response.StatusCode, response.Header)
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxAnswerBytes)
	return response, nil
}

// statusTransport is failOnStatus for an SDK that takes a client and no middleware.
type statusTransport struct{}

func (statusTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	return failOnStatus(request, http.DefaultTransport.RoundTrip)
}
