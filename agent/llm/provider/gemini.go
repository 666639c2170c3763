package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"google.golang.org/genai"

	"innkeep/agent/llm"
)

// gemini speaks generateContent. It wants a round's results in one message, in the order of their
// calls, and each call of the present turn back with its thought signature. It caches by itself.
type gemini struct {
	models *genai.Models
	model  string
}

func newGemini(model string, c Config) (llm.Provider, error) {
	client, err := genai.NewClient(context.Background(), &genai.ClientConfig{
		Backend: genai.BackendGeminiAPI, APIKey: c.Key, HTTPClient: &http.Client{Transport: statusTransport{}},
		HTTPOptions: genai.HTTPOptions{BaseURL: cmp.Or(c.URL, "https://generativelanguage.googleapis.com/")},
	})
	if err != nil {
		return nil, err
	}
	return &gemini{client.Models, model}, nil
}

func (p *gemini) Complete(ctx context.Context, r llm.Request) (llm.Response, error) {
	contents, err := geminiContents(r.Messages)
	if err != nil {
		return llm.Response{}, err
	}
	tools := &genai.Tool{}
	for _, tool := range r.Tools {
		tools.FunctionDeclarations = append(tools.FunctionDeclarations, &genai.FunctionDeclaration{
			Name: tool.Name, Description: tool.Description, ParametersJsonSchema: tool.Schema,
		})
	}
	config := &genai.GenerateContentConfig{
		SystemInstruction: genai.NewContentFromText(r.System, genai.RoleUser), Tools: []*genai.Tool{tools}, MaxOutputTokens: int32(r.MaxTokens),
	}
	if r.ProseOnly {
		config.ToolConfig = &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeNone}}
	}
	answer, err := p.models.GenerateContent(ctx, p.model, contents, config)
	if err != nil {
		return llm.Response{}, err
	}
	return geminiResponse(answer)
}

func geminiResponse(answer *genai.GenerateContentResponse) (llm.Response, error) {
	response := llm.Response{Message: llm.Message{Role: llm.Assistant}}
	if u := answer.UsageMetadata; u != nil {
		response.Usage = llm.Usage{
			Input: int64(u.PromptTokenCount), Cached: int64(u.CachedContentTokenCount), Output: int64(u.CandidatesTokenCount + u.ThoughtsTokenCount),
		}
	}
	if len(answer.Candidates) == 0 || answer.Candidates[0] == nil { // The prompt was blocked.
		response.Stop = llm.Refusal
		return response, nil
	}
	candidate := answer.Candidates[0]
	switch candidate.FinishReason {
	case genai.FinishReasonStop:
	case genai.FinishReasonMaxTokens, genai.FinishReasonMalformedFunctionCall:
		response.Stop = llm.CutOff
	default:
		response.Stop = llm.Refusal
	}
	for _, part := range cmp.Or(candidate.Content, &genai.Content{}).Parts {
		if call := part.FunctionCall; call != nil {
			arguments, err := json.Marshal(call.Args)
			if err != nil {
				return response, err
			}
			if len(call.Args) == 0 {
				arguments = []byte("{}")
			}
			response.Calls = append(response.Calls, llm.Call{ID: call.ID, Tool: call.Name, Arguments: string(arguments), Signature: part.ThoughtSignature})
		} else if !part.Thought {
			response.Text += part.Text
		}
	}
	return response, nil
}

func geminiContents(from []llm.Message) ([]*genai.Content, error) {
	var contents []*genai.Content
	for i, m := range from {
		parts, err := geminiParts(m)
		if err != nil {
			return nil, err
		}
		switch {
		case i > 0 && from[i-1].Role == m.Role:
			last := contents[len(contents)-1]
			last.Parts = append(last.Parts, parts...)
		case m.Role == llm.Assistant:
			contents = append(contents, genai.NewContentFromParts(parts, genai.RoleModel))
		default:
			contents = append(contents, genai.NewContentFromParts(parts, genai.RoleUser))
		}
	}
	return contents, nil
}

func geminiParts(m llm.Message) (parts []*genai.Part, err error) {
	if m.Role == llm.Result {
		key := "output"
		if m.Failed {
			key = "error"
		}
		return append(parts, &genai.Part{FunctionResponse: &genai.FunctionResponse{ID: m.CallID, Name: m.Tool, Response: map[string]any{key: m.Text}}}), nil
	}
	if len(m.Calls) == 0 {
		return append(parts, genai.NewPartFromText(m.Text)), nil
	}
	for _, call := range m.Calls {
		function := &genai.FunctionCall{ID: call.ID, Name: call.Tool}
		if err := json.Unmarshal([]byte(call.Arguments), &function.Args); err != nil {
			return nil, err
		}
		parts = append(parts, &genai.Part{FunctionCall: function, ThoughtSignature: call.Signature})
	}
	return parts, nil
}
