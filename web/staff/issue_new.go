package staff

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/triage"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/fault"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountNewIssue() {
	h.Staff.GET("/issues/new", h.showNewIssue)
	h.AllowBody(h.Staff.POST("/issues/new", h.fileIssue), web.PhotoFormBytes)
}

func (h handlers) showNewIssue(c echo.Context) error {
	homes, err := stays.Properties(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, triage.NewPage(homes))
}

func (h handlers) fileIssue(c echo.Context) error {
	images, refusal, err := web.ReadPhotos(c, "photos")
	if err != nil {
		return web.Refuse(c, err, h.showNewIssue)
	}
	report, err := h.readReport(c)
	if err != nil {
		return web.Refuse(c, err, h.showNewIssue)
	}
	var filing issues.Filing
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		if filing, err = issues.File(ctx, tx, by, report); err != nil {
			return err
		}
		err = issues.AddPhotos(ctx, tx, by, filing.Issue.Ref, 0, images)
		if problem.KindOf(err) == problem.KindConflict { // An issue with no room for the photos is filed all the same.
			refusal = err
			return nil
		}
		return err
	})
	if err != nil {
		return web.Refuse(c, err, h.showNewIssue)
	}
	notice := "Filed as " + filing.Issue.Ref + "."
	if filing.Outcome != issues.Created {
		notice = "This fault was known, so your report joined " + filing.Issue.Ref + "."
	}
	if refusal != nil {
		notice += " A photo was left out: " + problem.Message(refusal)
	}
	return h.Redirect(c, filing.Issue.Path(), notice)
}

func (h handlers) readReport(c echo.Context) (issues.Report, error) {
	ctx, form := c.Request().Context(), web.ReadFields(c)
	report := issues.Report{
		Text: form.Text("description"), Language: i18n.English, Sure: true,
		Urgency: issues.Urgency(form.Text("urgency")), Category: fault.Category(form.Text("category")),
	}
	home, err := h.PropertyBySlug(c, form.Text("property"))
	if problem.KindOf(err) == problem.KindNotFound {
		return report, problem.Invalid("choose the home that has the fault")
	} else if err != nil {
		return report, err
	}
	report.PropertyID, report.Meaning = home.ID, issues.MeaningOf(ctx, h.Encoder, report.Text)
	if !form.Checked("inform") {
		return report, nil
	}
	guests, err := h.staying(c, home.ID)
	if len(guests) > 0 {
		report.ReservationID = guests[len(guests)-1].ID // on the day of a turnover, the one who arrives
	}
	return report, err
}
