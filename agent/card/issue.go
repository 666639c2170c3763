package card

import (
	"cmp"

	"innkeep/internal/i18n"
	"innkeep/issues"
)

// Issue is how one of the guest's issues stands, with what is new about it.
type Issue struct {
	issues.News
}

// Name says what an issue is about.
func Name(p i18n.Printer, s issues.Standing) string {
	if s.Hazard != "" {
		return p.T("issue.emergency")
	}
	return cmp.Or(s.Title(p.Language), p.T("issue.unnamed"))
}

// Heading gives the issue's reference and name.
func (i Issue) Heading(p i18n.Printer) string { return i.Ref + " · " + Name(p, i.Standing) }

// Progress words the status.
func (i Issue) Progress(p i18n.Printer) string { return p.T("issue.status." + string(i.Status)) }

// Rows says who has the issue and when they are coming. What is new is strong.
func (i Issue) Rows(p i18n.Printer) (rows []Row) {
	if i.Status == issues.Resolved {
		return nil
	}
	if i.Contractor {
		rows = append(rows, Row{p.T("issue.with"), p.T("issue.contractor"), i.NewAssignee})
	} else if i.Assignee != "" {
		rows = append(rows, Row{p.T("issue.with"), i.Assignee, i.NewAssignee})
	}
	if !i.Visit.IsZero() {
		rows = append(rows, Row{p.T("issue.visit"), p.Time(i.Visit), i.NewVisit})
	} else if i.NewVisit {
		rows = append(rows, Row{p.T("issue.visit"), p.T("issue.visit_cancelled"), true})
	}
	return rows
}

// Text implements [Card].
func (i Issue) Text(p i18n.Printer) string {
	lines := []string{i.Heading(p), p.T("issue.status_is", "Status", i.Progress(p)), rowsText(i.Rows(p))}
	for _, update := range i.Updates {
		lines = append(lines, p.T("issue.update", "Text", update))
	}
	return join("\n", lines...)
}

// Changes says in a sentence or two what is new about an issue, or that nothing is.
func Changes(p i18n.Printer, news issues.News) string {
	var changes []string
	add := func(changed bool, key string) {
		if changed {
			changes = append(changes, p.T("issue.news."+key, "Ref", news.Ref))
		}
	}
	add(!news.Any(), "none")
	add(news.NewStatus, string(news.Status))
	add(news.NewAssignee && !news.NewStatus, "assignee")
	add(news.NewVisit && !news.Visit.IsZero(), "visit")
	add(news.NewVisit && news.Visit.IsZero(), "no_visit")
	add(len(news.Updates) > 0, "update")
	return join(" ", changes...)
}

// Expectation says who has been told of a report, and when a person is next at work.
func Expectation(p i18n.Printer, f issues.Filing) string {
	switch {
	case !f.Receipt.Reached:
		return p.T("issue.expect.left")
	case f.Issue.Urgency != issues.Routine:
		return p.T("issue.expect.alerted")
	case f.Receipt.Back.IsZero():
		return p.T("issue.expect.told")
	default:
		return p.T("issue.expect.back", "When", p.Time(f.Receipt.Back))
	}
}
