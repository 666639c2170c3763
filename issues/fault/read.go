package fault

import (
	"slices"

	"innkeep/internal/i18n"
)

// mostFindings bounds how many faults one report is taken to hold.
const mostFindings = 4

// A Reading is what a text says is wrong.
type Reading struct {
	Findings  []Finding // in the order said; none when no known subject is named
	Keywords  []string  // the stems of the words that the vocabulary lacks
	Complains bool      // the text says that something is wrong, rather than only naming it
	Persists  bool      // "still", "again": the fault was reported before
}

// Read reads a report. The language is a hint: the text may be in any supported one.
func Read(text string, likely i18n.Language) Reading {
	reading := read(scanBest(text, likely, fitsExactly))
	if len(reading.Findings) == 0 {
		if lenient := read(scanBest(text, likely, fitsWithTypo)); len(lenient.Findings) > 0 {
			return lenient
		}
	}
	return reading
}

func read(s scan) Reading {
	all := slices.Concat(s.clauses...)
	reading := Reading{Complains: rules.complains(all), Persists: slices.Contains(all, "persists"), Keywords: stems(s.unknown)}
	statements := statementsOf(s.clauses)
	for i, statement := range statements {
		// In "the TV and the Wi-Fi are down", the TV has its complaint from what follows.
		listed := i+1 < len(statements) && len(statement) <= 2 && rules.complains(statements[i+1])
		// In "the Wi-Fi is down and the TV too", it has it from what came before.
		listed = listed || i > 0 && slices.Contains(statement, "likewise") && rules.complains(statements[i-1])
		if (rules.complains(statement) || listed) && !rules.absorbed(statement, statements) {
			reading.add(statement)
		}
	}
	if len(reading.Findings) == 0 {
		reading.add(all)
	}
	return reading
}

// statementsOf joins clauses so that each statement is about one thing: in "I ran the shower and
// it stays cold", the second clause belongs to the first.
func statementsOf(clauses []clause) []clause {
	var statements []clause
	var current clause
	for _, c := range clauses {
		if rules.named(c) != "" && rules.named(current) != "" {
			statements, current = append(statements, current), nil
		}
		current = append(current, c...)
	}
	return append(statements, current)
}

func (r *Reading) add(statement clause) {
	id := rules.named(statement)
	if id == "" {
		id = rules.implied(statement)
	}
	found := Finding{Subject: id, Symptom: rules.symptomIn(statement).ID, Room: statement.first(rules.Rooms), Floor: statement.first(rules.Floors)}
	if id != "" && len(r.Findings) < mostFindings && !slices.ContainsFunc(r.Findings, found.same) {
		r.Findings = append(r.Findings, found)
	}
}

// stems shortens words so that most inflections agree, and drops those too short to mean much.
func stems(words []string) []string {
	var short []string
	for _, word := range words {
		if letters := []rune(word); len(letters) >= 3 {
			short = append(short, string(letters[:min(len(letters), 5)]))
		}
	}
	slices.Sort(short)
	return slices.Compact(short)
}

// Urgent reports whether any finding is urgent.
func (r Reading) Urgent() bool { return slices.ContainsFunc(r.Findings, Finding.Urgent) }

// LockedOut reports whether the guest cannot get in.
func (r Reading) LockedOut() bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Subject == Lockout })
}

// Vague reports whether the text gives nothing to tell one fault from another, as in "it is broken".
func (r Reading) Vague() bool { return len(r.Findings) == 0 && len(r.Keywords) == 0 }

// Category returns the category of the first urgent finding, else of the first.
func (r Reading) Category() Category {
	if len(r.Findings) == 0 {
		return Other
	}
	return r.Findings[max(slices.IndexFunc(r.Findings, Finding.Urgent), 0)].Category()
}
