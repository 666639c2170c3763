package provider

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	"github.com/anthropics/anthropic-sdk-go/packages/param"

	"innkeep/agent/llm"
)

// claude speaks the Messages API. It wants all of a round's results in one user message, thinking
// blocks back as they came, and a mark on whatever it should cache.
type claude struct {
	messages anthropic.MessageService
	model    anthropic.Model
}

func newAnthropic(model string, c Config) *claude {
	options := []option.RequestOption{
		option.WithEnvironmentProduction(), option.WithMaxRetries(0), option.WithMiddleware(failOnStatus), option.WithAPIKey(c.Key),
	}
	if c.URL != "" {
		options = append(options, option.WithBaseURL(c.URL))
	}
	return &claude{anthropic.NewMessageService(options...), anthropic.Model(model)}
}

func (p *claude) Complete(ctx context.Context, r llm.Request) (llm.Response, error) {
	messages, err := claudeMessages(r.Messages)
	if err != nil {
		return llm.Response{}, err
	}
	params := anthropic.MessageNewParams{
		Model: p.model, MaxTokens: int64(r.MaxTokens), Messages: messages,
		System: []anthropic.TextBlockParam{{Text: r.System, CacheControl: anthropic.NewCacheControlEphemeralParam()}}, // The tools come before it.
	}
	if r.ProseOnly {
		params.ToolChoice.OfNone = new(anthropic.NewToolChoiceNoneParam())
	}
	for _, tool := range r.Tools {
		params.Tools = append(params.Tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
			Name: tool.Name, Description: anthropic.String(tool.Description), InputSchema: param.Override[anthropic.ToolInputSchemaParam](tool.Schema),
		}})
	}
	answer, err := p.messages.New(ctx, params)
	if err != nil {
		return llm.Response{}, err
	}
	if answer == nil || answer.StopReason == "" {
		return llm.Response{}, errors.New("the provider's answer is no message")
	}
	return claudeResponse(answer)
}

func claudeResponse(answer *anthropic.Message) (response llm.Response, err error) {
	usage := answer.Usage
	response.Role, response.Usage = llm.Assistant, llm.Usage{
		Input: usage.InputTokens + usage.CacheCreationInputTokens + usage.CacheReadInputTokens, Cached: usage.CacheReadInputTokens, Output: usage.OutputTokens,
	}
	var thoughts []json.RawMessage
	for _, block := range answer.Content {
		switch block.Type {
		case "text":
			response.Text += block.Text
		case "tool_use":
			response.Calls = append(response.Calls, llm.Call{ID: block.ID, Tool: block.Name, Arguments: string(block.Input)})
		case "thinking", "redacted_thinking":
			thoughts = append(thoughts, json.RawMessage(block.RawJSON()))
		}
	}
	switch answer.StopReason {
	case anthropic.StopReasonEndTurn, anthropic.StopReasonToolUse, anthropic.StopReasonStopSequence:
	case anthropic.StopReasonRefusal:
		response.Stop = llm.Refusal
	default:
		response.Stop = llm.CutOff
	}
	if len(thoughts) > 0 {
		response.Thoughts, err = json.Marshal(thoughts)
	}
	return response, err
}

func claudeMessages(from []llm.Message) ([]anthropic.MessageParam, error) {
	var messages []anthropic.MessageParam
	var endOfHistory *anthropic.TextBlockParam
	for _, m := range from {
		blocks, err := claudeBlocks(m)
		if err != nil {
			return nil, err
		}
		role := anthropic.MessageParamRoleUser
		if m.Role == llm.Assistant {
			role = anthropic.MessageParamRoleAssistant
			if text := blocks[len(blocks)-1].OfText; text != nil {
				endOfHistory = text
			}
		}
		if last := len(messages) - 1; last >= 0 && messages[last].Role == role {
			messages[last].Content = append(messages[last].Content, blocks...)
		} else {
			messages = append(messages, anthropic.MessageParam{Role: role, Content: blocks})
		}
	}
	if endOfHistory != nil {
		endOfHistory.CacheControl = anthropic.NewCacheControlEphemeralParam()
	}
	return messages, nil
}

func claudeBlocks(m llm.Message) (blocks []anthropic.ContentBlockParamUnion, err error) {
	if m.Role == llm.Result {
		return append(blocks, anthropic.NewToolResultBlock(m.CallID, m.Text, m.Failed)), nil
	}
	if len(m.Calls) == 0 {
		return append(blocks, anthropic.NewTextBlock(m.Text)), nil
	}
	var thoughts []anthropic.ContentBlockUnion
	if m.Thoughts != nil {
		err = json.Unmarshal(m.Thoughts, &thoughts)
	}
	for _, thought := range thoughts {
		blocks = append(blocks, thought.ToParam())
	}
	for _, call := range m.Calls {
		blocks = append(blocks, anthropic.NewToolUseBlock(call.ID, json.RawMessage(call.Arguments), call.Tool))
	}
	return blocks, err
}
