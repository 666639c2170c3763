package tool

import (
	"fmt"
	"strings"

	"innkeep/agent/card"
	"innkeep/agent/memory"
)

// askOneOf asks a question that names the buttons' labels in one sentence, and which a button or an ordinal answers.
func (t *Turn) askOneOf(key string, buttons []card.Button) Outcome {
	q, labels := memory.Question{Kind: memory.AskOneOf}, make([]string, len(buttons))
	for i, b := range buttons {
		q.Choices, labels[i] = append(q.Choices, b.Press), b.Label
	}
	t.ask(q, key, "Choices", t.words().Either(labels))
	t.Reply.Suggestions = buttons
	return Asked
}

type choice struct {
	label string
	call  Call
}

// askToChoose asks a question with numbered choices, each of which is also a button.
func (t *Turn) askToChoose(kind memory.QuestionKind, key string, choices []choice) {
	q := memory.Question{Kind: kind}
	var lines []string
	var buttons []card.Button
	for i, c := range choices {
		press := Press(c.call)
		q.Choices = append(q.Choices, press)
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, c.label))
		buttons = append(buttons, card.Button{Label: c.label, Press: press})
	}
	t.ask(q, key, "Choices", strings.Join(lines, "\n"))
	t.Reply.Suggestions = buttons
}
