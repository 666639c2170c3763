package alerts

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"strings"
)

// Format is the shape in which a webhook is called.
type Format string

// The formats.
const (
	JSON  Format = "json"
	Ntfy  Format = "ntfy"
	Slack Format = "slack"
)

// Formats lists every format.
var Formats = []Format{Ntfy, Slack, JSON}

// payload is the body of the JSON format, and the source of the others.
type payload struct {
	Version        int      `json:"version"`
	ID             string   `json:"id"`
	Type           string   `json:"type"`
	Subject        string   `json:"subject"`
	Round          int      `json:"round"`
	Level          Level    `json:"level"`
	Title          string   `json:"title"`
	Body           string   `json:"body"`
	For            []string `json:"for"`
	URL            string   `json:"url"`
	AcknowledgeURL string   `json:"acknowledge_url"`

	quiet bool
}

func (f Format) encode(p payload) (http.Header, []byte, error) {
	if f == Ntfy {
		return ntfyHeader(p), []byte(p.text()), nil
	}
	var document any = p
	if f == Slack {
		document = slackMessageOf(p)
	}
	body, err := json.Marshal(document)
	return http.Header{"Content-Type": {"application/json"}}, body, err
}

// text keeps below 4,096 bytes, above which ntfy turns a message into an attachment.
func (p payload) text() string {
	text := p.Body
	if len(p.For) > 0 {
		text += "\n\nFor " + strings.Join(p.For, ", ")
	}
	return strings.ToValidUTF8(text[:min(len(text), 3000)], "")
}

func ntfyHeader(p payload) http.Header {
	priority := map[Level]string{Routine: "default", Waiting: "high", Urgent: "max", Emergency: "max"}[p.Level]
	if p.quiet {
		priority = "low"
	}
	header := http.Header{
		"Content-Type": {"text/plain; charset=utf-8"},
		"Title":        {mime.BEncoding.Encode("utf-8", p.Title)},
		"Priority":     {priority},
		"Click":        {p.URL},
	}
	if p.AcknowledgeURL != "" {
		header.Set("Actions", "view, Acknowledge, "+p.AcknowledgeURL+", clear=true")
	}
	return header
}

type slackMessage struct {
	Text        string `json:"text"`
	UnfurlLinks bool   `json:"unfurl_links"`
}

// slackText keeps a guest's words from becoming a disguised link or a call to the whole channel.
var slackText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func slackMessageOf(p payload) slackMessage {
	text := fmt.Sprintf("*%s*\n%s\n<%s|Open>", slackText.Replace(p.Title), slackText.Replace(p.text()), p.URL)
	if p.AcknowledgeURL != "" {
		text += fmt.Sprintf(" · <%s|Acknowledge>", p.AcknowledgeURL)
	}
	return slackMessage{Text: text}
}
