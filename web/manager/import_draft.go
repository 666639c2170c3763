package manager

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/importing"
	"innkeep/components/manage"
	"innkeep/components/reservations"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/internal/sheet"
	"innkeep/stays"
	"innkeep/stays/imports"
	"innkeep/web"
)

// draft returns the waiting file that the path names, and the job that imports it.
func (h handlers) draft(c echo.Context) (imports.Draft, imports.Job, error) {
	id, err := web.PathID(c, "id")
	if err != nil {
		return imports.Draft{}, imports.Job{}, err
	}
	d, err := imports.DraftByID(c.Request().Context(), h.DB, web.Operator(c).ID, id)
	return d, imports.Job{Kind: d.Kind, Content: d.Content, DateOrder: sheet.DateOrder(c.QueryParam("dates")), Outbound: h.Outbound}, err
}

func (h handlers) previewDraft(c echo.Context) error {
	ctx := c.Request().Context()
	draft, job, err := h.draft(c)
	if err != nil {
		return err
	}
	preview := importing.Preview{Draft: draft, DateOrder: job.DateOrder}
	if preview.Report, err = imports.Preview(ctx, h.DB, h.Stamp(c), job); err != nil {
		return web.Refuse(c, err, h.showImports)
	}
	if len(preview.Report.UnknownListings) > 0 {
		if preview.Homes, err = stays.Properties(ctx, h.DB, web.Operator(c).ID); err != nil {
			return err
		}
	}
	return web.Render(c, importing.PreviewPage(preview))
}

func (h handlers) importDraft(c echo.Context) error {
	draft, job, err := h.draft(c)
	if err != nil {
		return err
	}
	var report *imports.Report
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		if report, err = imports.Run(ctx, tx, by, job); err != nil {
			return err
		}
		return imports.DiscardDraft(ctx, tx, by.Operator, draft.ID)
	}); err != nil {
		return web.Refuse(c, err, h.previewDraft)
	}
	next := reservations.Path
	if draft.Kind == imports.Properties {
		next = manage.HomesPath
	}
	return h.Redirect(c, next, fmt.Sprintf("Added %s and updated %d.", components.Count(report.Added, importing.Noun(draft.Kind)), report.Changed))
}

func (h handlers) discardDraft(c echo.Context) error {
	draft, _, err := h.draft(c)
	if err != nil {
		return err
	}
	if err := imports.DiscardDraft(c.Request().Context(), h.DB, web.Operator(c).ID, draft.ID); err != nil {
		return err
	}
	return h.Redirect(c, importing.Path, "")
}

// choose remembers what a form of the preview says, and shows the preview again.
func (h handlers) choose(read func(echo.Context) (imports.Choices, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		draft, job, err := h.draft(c)
		if err != nil {
			return err
		}
		choices, err := read(c)
		if err == nil {
			err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
				return imports.Remember(ctx, tx, by.Operator, draft.Kind, choices)
			})
		}
		if err != nil {
			return web.Refuse(c, err, h.previewDraft)
		}
		return h.Redirect(c, importing.DraftPath(draft.ID, "", job.DateOrder), "")
	}
}

var errIncompleteForm = problem.Invalid("the form is incomplete; load the page again")

// readColumnChoices takes only the meanings that were changed, so that the rest stay with the vocabulary.
func readColumnChoices(c echo.Context) (imports.Choices, error) {
	form, err := c.FormParams()
	headings, was, meanings := form["heading"], form["was"], form["meaning"]
	if err != nil || len(was) != len(headings) || len(meanings) != len(headings) {
		return imports.Choices{}, errIncompleteForm
	}
	choices := imports.Choices{Columns: map[string]string{}}
	for i, heading := range headings {
		if meanings[i] != was[i] {
			choices.Columns[heading] = meanings[i]
		}
	}
	return choices, nil
}

func (h handlers) readListingChoices(c echo.Context) (imports.Choices, error) {
	form, err := c.FormParams()
	if err != nil || len(form["home"]) != len(form["listing"]) {
		return imports.Choices{}, errIncompleteForm
	}
	choices := imports.Choices{Listings: map[string]int64{}}
	for i, slug := range form["home"] {
		switch name := form["listing"][i]; slug {
		case "":
		case importing.LeaveOut:
			choices.Listings[name] = 0
		default:
			home, err := h.PropertyBySlug(c, slug)
			if err != nil {
				return choices, err
			}
			choices.Listings[name] = home.ID
		}
	}
	return choices, nil
}
