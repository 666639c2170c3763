package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"innkeep/internal/i18n"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/knowledge/rank"
)

// example is a manual, and questions by the titles of the sections that answer them.
type example struct {
	Home     string
	Language i18n.Language
	Manual   string
	Asked    map[string][]string // each starts with its language
}

// trial is one question measured against every passage of a manual.
type trial struct {
	question string
	answers  []string // titles; none if the manual does not say
	sections []knowledge.Draft
	matches  []rank.Match
}

func (t trial) isRight(m rank.Match) bool {
	return slices.Contains(t.answers, t.sections[m.Section].Title)
}

func readTrials(ctx context.Context, name string, v *vectors) ([]trial, error) {
	file, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var examples []example
	if err := yaml.Unmarshal(file, &examples); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var trials []trial
	for _, e := range examples {
		own, err := e.trials(ctx, v)
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, e.Home, err)
		}
		trials = append(trials, own...)
	}
	return trials, nil
}

func (e example) trials(ctx context.Context, v *vectors) ([]trial, error) {
	manual, err := document.Read(ctx, []byte(e.Manual))
	if err != nil {
		return nil, err
	}
	sections := make([]rank.Section, len(manual.Sections))
	for i, s := range manual.Sections {
		sections[i] = rank.Section{Language: e.Language, Wordings: rank.Wordings(s.Title, s.Body, e.Language, e.Home)}
	}
	var trials []trial
	for _, titles := range slices.Sorted(maps.Keys(e.Asked)) {
		for _, asked := range e.Asked[titles] {
			language, text, _ := strings.Cut(asked, " ")
			question := rank.ReadQuestion(text, i18n.Language(language), e.Home)
			for _, section := range sections {
				for i, wording := range section.Wordings {
					if section.Wordings[i].Similarity, err = v.similarity(ctx, question.Text, wording.Text); err != nil {
						return nil, err
					}
				}
			}
			answers := strings.FieldsFunc(titles, func(r rune) bool { return r == '|' })
			trials = append(trials, trial{text, answers, manual.Sections, rank.Rank(question, sections)})
		}
	}
	return trials, nil
}
