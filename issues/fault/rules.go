package fault

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// rulebook is subjects.yaml, which explains its fields.
type rulebook struct {
	Subjects   []subject
	Symptoms   []symptom
	Complaints []string
	Rooms      []string
	Floors     []string
}

type subject struct {
	ID                      string
	Category                Category
	Urgent, Vague           bool
	WholeHome               bool `yaml:"whole_home"`
	Kin, About              []string
	Always, When, Otherwise []pattern
	Absorbs                 []pattern
}

type symptom struct {
	ID       string
	Category Category
}

// A pattern fits a clause that holds one concept of each of its choices.
type pattern [][]string

func (p *pattern) UnmarshalYAML(node *yaml.Node) error {
	for choice := range strings.SplitSeq(node.Value, "+") {
		*p = append(*p, strings.Split(strings.TrimSpace(choice), "|"))
	}
	return nil
}

// position returns where in c the pattern's first concept stands, or -1 if it does not fit.
func (p pattern) position(c clause) int {
	for _, choice := range p[1:] {
		if c.first(choice) == "" {
			return -1
		}
	}
	return slices.IndexFunc(c, func(concept string) bool { return slices.Contains(p[0], concept) })
}

func (r rulebook) subject(id string) subject {
	for _, s := range r.Subjects {
		if s.ID == id {
			return s
		}
	}
	return subject{ID: id, Category: Other}
}

// named returns the subject that a clause names outright, or "".
func (r rulebook) named(c clause) string {
	if id := r.earliest(c, func(s subject) []pattern { return s.Always }); id != "" {
		return id
	}
	return r.earliest(c, func(s subject) []pattern {
		if s.Vague {
			return s.When
		}
		return append(slices.Clip(s.When), pattern{{s.ID}})
	})
}

// implied returns the subject that a clause only hints at, as "it is freezing" does, or "".
func (r rulebook) implied(c clause) string {
	return r.earliest(c, func(s subject) []pattern { return s.Otherwise })
}

func (r rulebook) earliest(c clause, patterns func(subject) []pattern) string {
	id, best := "", len(c)
	for _, s := range r.Subjects {
		for _, p := range patterns(s) {
			if at := p.position(c); at >= 0 && at < best {
				id, best = s.ID, at
			}
		}
	}
	return id
}

func (r rulebook) symptomIn(c clause) symptom {
	for _, s := range r.Symptoms {
		if slices.Contains(c, s.ID) {
			return s
		}
	}
	return symptom{}
}

// absorbed reports whether a statement adds nothing to what one of the others says.
func (r rulebook) absorbed(statement clause, all []clause) bool {
	return r.symptomIn(statement).ID == "" && slices.ContainsFunc(all, func(other clause) bool {
		s := r.subject(r.named(other))
		return s.ID != r.named(statement) && slices.ContainsFunc(s.Absorbs, func(p pattern) bool { return p.position(statement) >= 0 })
	})
}

// complains reports whether a clause says that something is wrong.
func (r rulebook) complains(c clause) bool {
	return c.first(r.Complaints) != "" || r.symptomIn(c).ID != "" ||
		r.earliest(c, func(s subject) []pattern { return s.Always }) != ""
}
