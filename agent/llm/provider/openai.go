package provider

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"

	"innkeep/agent/llm"
)

// openAI speaks Chat Completions, which Ollama, llama.cpp and vLLM also serve. They cache a repeated prefix by themselves.
type openAI struct {
	chat  openai.ChatCompletionService
	model string
	own   bool // it is OpenAI's own service
}

func newOpenAI(model string, c Config) *openAI {
	options := []option.RequestOption{option.WithEnvironmentProduction(), option.WithMaxRetries(0), option.WithMiddleware(failOnStatus)}
	if c.URL != "" {
		options = append(options, option.WithBaseURL(c.URL))
	}
	if c.Key != "" {
		options = append(options, option.WithAPIKey(c.Key))
	}
	return &openAI{openai.NewChatCompletionService(options...), model, c.URL == ""}
}

func (p *openAI) Complete(ctx context.Context, r llm.Request) (llm.Response, error) {
	params := openai.ChatCompletionNewParams{
		Model: p.model, Messages: openAIMessages(r), MaxCompletionTokens: openai.Int(int64(r.MaxTokens)),
	}
	if p.own {
		params.Store = openai.Bool(false)
	}
	if r.ProseOnly {
		params.ToolChoice.OfAuto = openai.String("none")
	}
	for _, tool := range r.Tools {
		function := openai.FunctionDefinitionParam{Name: tool.Name, Description: openai.String(tool.Description)}
		if err := json.Unmarshal(tool.Schema, &function.Parameters); err != nil {
			return llm.Response{}, err
		}
		params.Tools = append(params.Tools, openai.ChatCompletionFunctionTool(function))
	}
	completion, err := p.chat.New(ctx, params)
	if err != nil {
		return llm.Response{}, err
	}
	if completion == nil || len(completion.Choices) == 0 {
		return llm.Response{}, errors.New("the provider's answer has no choices")
	}
	choice, usage := completion.Choices[0], completion.Usage
	response := llm.Response{
		Message: llm.Message{Role: llm.Assistant, Text: choice.Message.Content},
		Usage:   llm.Usage{Input: usage.PromptTokens, Cached: usage.PromptTokensDetails.CachedTokens, Output: usage.CompletionTokens},
	}
	for _, call := range choice.Message.ToolCalls {
		response.Calls = append(response.Calls, llm.Call{ID: call.ID, Tool: call.Function.Name, Arguments: call.Function.Arguments})
	}
	if choice.FinishReason == "length" {
		response.Stop = llm.CutOff
	} else if choice.FinishReason == "content_filter" || choice.Message.Refusal != "" {
		response.Stop = llm.Refusal
	}
	return response, nil
}

func openAIMessages(r llm.Request) []openai.ChatCompletionMessageParamUnion {
	messages := []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(r.System)}
	for _, m := range r.Messages {
		switch {
		case m.Role == llm.User:
			messages = append(messages, openai.UserMessage(m.Text))
		case m.Role == llm.Result:
			messages = append(messages, openai.ToolMessage(m.Text, m.CallID))
		case len(m.Calls) == 0:
			messages = append(messages, openai.AssistantMessage(m.Text))
		default:
			var calls openai.ChatCompletionAssistantMessageParam
			for _, call := range m.Calls {
				calls.ToolCalls = append(calls.ToolCalls, openai.ChatCompletionMessageToolCallUnionParam{
					OfFunction: &openai.ChatCompletionMessageFunctionToolCallParam{
						ID: call.ID, Function: openai.ChatCompletionMessageFunctionToolCallFunctionParam{Name: call.Tool, Arguments: call.Arguments},
					},
				})
			}
			messages = append(messages, openai.ChatCompletionMessageParamUnion{OfAssistant: &calls})
		}
	}
	return messages
}
