package provider

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"innkeep/agent/llm"
)

type objectSchema struct {
	Type       string
	Properties map[string]struct{ Type string } // A list of types does not decode.
}

func (s objectSchema) sound() bool { return s.Type == "object" && s.Properties != nil }

var openAIMaker = maker{
	model: "openai:test",
	calls: `{"choices":[{"finish_reason":"tool_calls","message":{"content":null,"tool_calls":[
		{"id":"a","type":"function","function":{"name":"show_more","arguments":"{\"search\":1}"}},
		{"id":"b","type":"function","function":{"name":"show_stays","arguments":"{}"}}]}}]}`,
	prose: `{"choices":[{"finish_reason":"stop","message":{"content":"Here you are."}}],
		"usage":{"prompt_tokens":100,"completion_tokens":7,"prompt_tokens_details":{"cached_tokens":80}}}`,
	unusable: map[llm.Stop][]string{
		llm.CutOff:  {`{"choices":[{"finish_reason":"length","message":{"content":"Here"}}]}`},
		llm.Refusal: {`{"choices":[{"finish_reason":"content_filter","message":{}}]}`, `{"choices":[{"finish_reason":"stop","message":{"refusal":"No."}}]}`},
	},
	rules: func(r *http.Request, body []byte) (bool, error) {
		var in struct {
			MaxTokens  int    `json:"max_tokens"`
			ToolChoice string `json:"tool_choice"`
			Tools      []struct {
				Function struct{ Parameters objectSchema }
			}
			Messages []struct {
				Role   string
				Calls  []struct{ ID, Type string } `json:"tool_calls"`
				CallID string                      `json:"tool_call_id"`
			}
		}
		switch err := json.Unmarshal(body, &in); {
		case err != nil:
			return false, err
		case r.URL.Path != "/chat/completions" || r.Header.Get("Authorization") != "Bearer key":
			return false, errors.New("wrong path or key")
		case in.MaxTokens != 0:
			return false, errors.New("reasoning models refuse max_tokens")
		}
		for _, tool := range in.Tools {
			if !tool.Function.Parameters.sound() {
				return false, errors.New("an object schema needs properties")
			}
		}
		var asked, answered []string
		for _, m := range in.Messages {
			if m.Role == "tool" {
				answered = append(answered, m.CallID+"function")
			}
			for _, call := range m.Calls {
				asked = append(asked, call.ID+call.Type)
			}
		}
		if !slices.Equal(asked, answered) {
			return false, errors.New("each call needs a tool message")
		}
		return in.ToolChoice == "none", nil
	},
}

var anthropicMaker = maker{
	model: "anthropic:test",
	calls: `{"stop_reason":"tool_use","content":[{"type":"thinking","thinking":"Two things.","signature":"signed"},
		{"type":"tool_use","id":"a","name":"show_more","input":{"search":1}},{"type":"tool_use","id":"b","name":"show_stays","input":{}}]}`,
	prose: `{"stop_reason":"end_turn","content":[{"type":"text","text":"Here you are."}],
		"usage":{"input_tokens":15,"cache_creation_input_tokens":5,"cache_read_input_tokens":80,"output_tokens":7}}`,
	unusable: map[llm.Stop][]string{
		llm.CutOff:  {`{"stop_reason":"max_tokens","content":[]}`, `{"stop_reason":"model_context_window_exceeded","content":[]}`},
		llm.Refusal: {`{"stop_reason":"refusal","content":[]}`},
	},
	rules: func(r *http.Request, body []byte) (bool, error) {
		type block struct {
			Type, ID, Thinking, Signature string
			Answers                       string                `json:"tool_use_id"`
			Cache                         struct{ Type string } `json:"cache_control"`
		}
		var in struct {
			MaxTokens  int                   `json:"max_tokens"`
			ToolChoice struct{ Type string } `json:"tool_choice"`
			System     []block
			Tools      []struct {
				Schema objectSchema `json:"input_schema"`
			}
			Messages []struct{ Content []block }
		}
		switch err := json.Unmarshal(body, &in); {
		case err != nil:
			return false, err
		case r.URL.Path != "/v1/messages" || r.Header.Get("X-Api-Key") != "key" || r.Header.Get("Anthropic-Version") == "" || in.MaxTokens == 0:
			return false, errors.New("wrong path, key, version or max_tokens")
		case !in.Tools[0].Schema.sound():
			return false, errors.New("a tool needs an object schema")
		case in.System[0].Cache.Type != "ephemeral" || in.Messages[1].Content[0].Cache.Type != "ephemeral":
			return false, errors.New("nothing is cached without a mark")
		}
		var waiting []string
		for _, m := range in.Messages {
			var asked, answered []string
			for _, b := range m.Content {
				switch b.Type {
				case "tool_use":
					asked = append(asked, b.ID)
				case "tool_result":
					answered = append(answered, b.Answers)
				}
			}
			if !slices.Equal(waiting, answered) {
				return false, errors.New("every result must be in the message after its call")
			}
			if waiting = asked; len(asked) > 0 && m.Content[0] != (block{Type: "thinking", Thinking: "Two things.", Signature: "signed"}) {
				return false, errors.New("thinking must come back first and unchanged")
			}
		}
		return in.ToolChoice.Type == "none", nil
	},
}

var geminiMaker = maker{
	model: "gemini:test",
	calls: `{"candidates":[{"finishReason":"STOP","content":{"role":"model","parts":[
		{"functionCall":{"name":"show_more","args":{"search":1}},"thoughtSignature":"c2lnbmVk"},{"functionCall":{"name":"show_stays"}}]}}]}`,
	prose: `{"candidates":[{"finishReason":"STOP","content":{"parts":[{"text":"Hmm.","thought":true},{"text":"Here you are."}]}}],
		"usageMetadata":{"promptTokenCount":100,"cachedContentTokenCount":80,"candidatesTokenCount":4,"thoughtsTokenCount":3}}`,
	unusable: map[llm.Stop][]string{
		llm.CutOff:  {`{"candidates":[{"finishReason":"MAX_TOKENS"}]}`, `{"candidates":[{"finishReason":"MALFORMED_FUNCTION_CALL"}]}`},
		llm.Refusal: {`{"candidates":[{"finishReason":"SAFETY"}]}`, `{"promptFeedback":{"blockReason":"OTHER"}}`},
	},
	rules: func(r *http.Request, body []byte) (bool, error) {
		var in struct {
			ToolConfig struct{ FunctionCallingConfig struct{ Mode string } }
			Tools      []struct {
				FunctionDeclarations []struct{ ParametersJSONSchema objectSchema }
			}
			Contents []struct {
				Parts []struct {
					FunctionCall, FunctionResponse *struct{ Name string }
					ThoughtSignature               string
				}
			}
		}
		switch err := json.Unmarshal(body, &in); {
		case err != nil:
			return false, err
		case r.URL.Path != "/v1/models/test:generateContent" || r.Header.Get("X-Goog-Api-Key") != "key":
			return false, errors.New("wrong path or key")
		case !in.Tools[0].FunctionDeclarations[0].ParametersJSONSchema.sound():
			return false, errors.New("a function needs an object schema")
		}
		var waiting []string
		for _, content := range in.Contents {
			var asked, answered []string
			for _, part := range content.Parts {
				if part.FunctionCall != nil {
					asked = append(asked, part.FunctionCall.Name)
				} else if part.FunctionResponse != nil {
					answered = append(answered, part.FunctionResponse.Name)
				}
			}
			if !slices.Equal(waiting, answered) {
				return false, errors.New("a step's responses must follow it together, in order")
			}
			if waiting = asked; len(asked) > 0 && content.Parts[0].ThoughtSignature != "c2lnbmVk" {
				return false, errors.New("a step's first call must carry its thought signature")
			}
		}
		return in.ToolConfig.FunctionCallingConfig.Mode == "NONE", nil
	},
}
