package tool

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/fault"
	"innkeep/knowledge"
	"innkeep/knowledge/rank"
	"innkeep/stays/access"
)

// ReportIssue files a fault against the stay in focus.
type ReportIssue struct {
	Description string `json:"description,omitempty" model:"-"` // the guest's own words, which cards quote; empty for this message
	StayRef
	LockedOut bool `json:"locked_out,omitempty" jsonschema:"the guest cannot get in"`
	Again     bool `json:"again,omitempty" jsonschema:"the guest says that a fault they reported is still there, or is back"`
	Sure      bool `json:"sure,omitempty" jsonschema:"the guest plainly reports a fault; otherwise they may be asked first"`
	Proposed  bool `json:"proposed,omitempty" model:"-"` // the guest was asked first, and has seen the manual's fix
}

// Run implements [Call].
func (c ReportIssue) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if c.Description = strings.TrimSpace(c.Description); c.Description == "" && t.Message.Press != "" && !c.Sure {
		return t.ask(memory.Question{Kind: memory.AskFault}, "issue.ask_what"), nil
	}
	c.Description = cmp.Or(c.Description, t.Message.Text)
	reading := fault.Read(c.Description, t.State.Language)
	c.LockedOut = c.LockedOut || reading.LockedOut()
	s, err := t.stayMeant(ctx, c.StayRef, t.InHouse, c)
	if s == nil {
		if c.LockedOut || reading.Urgent() {
			t.showPhone()
		}
		return Asked, err
	}
	report := t.reportOf(ctx, *s, c.Description)
	report.Again, report.Sure = c.Again, c.Sure || c.Proposed
	if c.LockedOut {
		report.Sure, report.Urgency, report.Category = true, issues.Urgent, fault.Access
		if err := t.showHowToGetIn(ctx, *s); err != nil {
			return "", err
		}
	} else if len(reading.Findings) == 0 && (c.Again || reading.Persists) {
		if earlier, found, err := t.issueMeant(ctx, c.Description, ofAStay); err != nil {
			return "", err
		} else if found {
			filing, err := issues.Persist(ctx, t.Tx, t.by(), earlier.Ref, report)
			return t.announceFiling(ctx, *s, filing, err)
		}
	}
	if reading.Vague() && !c.LockedOut && t.Message.Press == "" && t.State.Pending.Kind != memory.AskFault {
		return t.ask(memory.Question{Kind: memory.AskFault}, "issue.ask_what"), nil
	}
	return c.file(ctx, t, *s, report)
}

// file files a report, or asks first if it may be no fault, and shows any fix from the manual.
func (c ReportIssue) file(ctx context.Context, t *Turn, s access.Stay, report issues.Report) (Outcome, error) {
	filing, err := issues.File(ctx, t.Tx, t.by(), report)
	if err == nil && filing.Outcome == issues.Proposed {
		if err := t.showFix(ctx, s, c.Description); err != nil {
			return "", err
		}
		c.Proposed, c.Stay, c.Description = true, s.Code, fitButton(c.Description)
		t.confirm(c, "issue.propose", "Home", s.PropertyName)
		return Outcome(issues.Proposed), nil
	}
	outcome, err := t.announceFiling(ctx, s, filing, err)
	if err != nil || c.LockedOut || filing.Outcome == issues.Escalated || c.Proposed {
		return outcome, err
	}
	return outcome, t.showFix(ctx, s, c.Description)
}

func (t *Turn) reportOf(ctx context.Context, s access.Stay, text string) issues.Report {
	report := issues.Report{PropertyID: s.PropertyID, ReservationID: s.ID, Text: text, Language: t.State.Language}
	if vector := t.Vector(ctx, text); vector != nil {
		report.Meaning = issues.Meaning{Model: t.Encoder.Name(), Vector: vector}
	}
	return report
}

// announceFiling tells the guest what became of their report, and only what has really happened.
// Refusal is the error that filing it returned: a report that the records will not take goes to a person.
func (t *Turn) announceFiling(ctx context.Context, s access.Stay, filing issues.Filing, refusal error) (Outcome, error) {
	if kind := problem.KindOf(refusal); kind == problem.KindConflict || kind == problem.KindInvalid {
		return AskPerson{Reason: memory.OtherRequest}.Run(ctx, t)
	} else if refusal != nil {
		return "", refusal
	}
	issue, key := filing.Issue, "issue.filed."+string(filing.Outcome)
	if filing.Reopened {
		key = "issue.filed.reopened"
	}
	t.State.Pending, t.Reply.Urgent = memory.Question{}, true
	t.Show(card.Note{Body: t.words().T(key, "Ref", issue.Ref), Tone: card.Done})
	if _, err := issues.AttachPhotos(ctx, t.Tx, t.by(), issue.Ref, s.ID); err != nil {
		return "", err
	}
	if err := t.showIssue(ctx, issue.ID); err != nil {
		return "", err
	}
	if issue.Awaited() {
		t.tell(card.Expectation(t.cardWords(), filing))
	}
	if issue.Urgency != issues.Routine {
		t.showPhone()
	} else if issue.VisitAt == nil && issue.Contractor == "" {
		t.suggest(t.words().T("button.visit"), ScheduleVisit{Issue: issue.Ref})
	}
	return Outcome(filing.Outcome), nil
}

// showFix shows what the manual says about a fault, from a section on that subject or on things
// going wrong. One that merely names the thing, as a checkout list does, is no fix.
func (t *Turn) showFix(ctx context.Context, s access.Stay, description string) error {
	l, err := t.lookUp(ctx, t.HomeOf(s), description)
	findings := fault.Read(description, t.State.Language).Findings
	i := slices.IndexFunc(l.Passages, func(p knowledge.Passage) bool {
		title, lang := p.Section.Title, p.Section.Language
		return fault.TopicOf(title, lang).Touches(findings) || l.Confidence >= rank.Sure && fault.Troubleshoots(title, lang, findings)
	})
	if i >= 0 {
		t.Say("issue.fix")
		l.Passages = l.Passages[i : i+1]
		t.showPassages(l)
	}
	return err
}

func (t *Turn) showHowToGetIn(ctx context.Context, s access.Stay) error {
	if t.explainAccess(s) {
		return nil
	}
	if s.DoorCode != "" {
		t.Show(card.DoorCode{Reservation: s.ID})
	}
	l, err := t.lookUp(ctx, t.HomeOf(s), t.words().T("button.way_in"))
	t.showPassages(l)
	return err
}
