package staff

import (
	"slices"

	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/triage"
	"innkeep/issues"
	"innkeep/issues/alerts"
	"innkeep/issues/roster"
	"innkeep/issues/visits"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/web"
)

const issuesOnPage = 100

func (h handlers) mountIssues() {
	h.Staff.GET("/issues", h.showIssueBoard)
	h.Staff.GET("/issues/events", func(c echo.Context) error { return h.Stream(c, issues.Topic(web.Operator(c).ID)) })
	h.Staff.GET("/issues/:ref", h.showIssue)
}

func (h handlers) showIssueBoard(c echo.Context) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	board := triage.Board{Paging: web.Paging(c, issuesOnPage), Now: h.Clock.Now()}
	filter, err := h.issueFilter(c)
	if err != nil {
		return err
	}
	found, err := issues.List(ctx, h.DB, operator, filter, board.Paging.Offset(), board.Paging.Limit())
	if err != nil {
		return err
	}
	board.Issues = components.Trim(&board.Paging, found)
	if board.Alerts, err = alerts.Pressing(ctx, h.DB, operator); err != nil {
		return err
	}
	if board.Homes, err = stays.Properties(ctx, h.DB, operator); err != nil {
		return err
	}
	if board.Team, err = roster.Load(ctx, h.DB, operator, board.Now); err != nil {
		return err
	}
	return web.Render(c, triage.BoardPage(board))
}

func (h handlers) issueFilter(c echo.Context) (issues.Filter, error) {
	query := web.ReadFields(c)
	filter := issues.Filter{Search: query.Text("q"), Urgency: issues.Urgency(query.Text("urgency")), Assignee: query.ID("assignee")}
	switch query.Text("view") {
	case "mine":
		filter.Unresolved, filter.Assignee = true, web.User(c).ID
	case "overdue":
		filter.OverdueAt = h.Clock.Now()
	case "resolved":
		filter.Status = issues.Resolved
	default:
		filter.Unresolved = filter.Search == "" // a search also finds what is resolved
	}
	if slug := query.Text("property"); slug != "" {
		home, err := h.PropertyBySlug(c, slug)
		if err != nil {
			return filter, err
		}
		filter.Property = home.ID
	}
	return filter, query.Err()
}

func (h handlers) issue(c echo.Context) (issues.Issue, error) {
	return issues.ByRef(c.Request().Context(), h.DB, web.Operator(c).ID, c.Param("ref"))
}

func (h handlers) showIssue(c echo.Context) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	d := triage.Detail{Now: h.Clock.Now()}
	if d.Issue, err = h.issue(c); err != nil {
		return err
	}
	if d.Timeline, err = issues.Timeline(ctx, h.DB, operator, d.ID); err != nil {
		return err
	}
	if d.Photos, err = issues.Photos(ctx, h.DB, operator, d.ID); err != nil {
		return err
	}
	if d.Team, err = roster.Load(ctx, h.DB, operator, d.Now); err != nil {
		return err
	}
	if d.Alerts, err = alerts.About(ctx, h.DB, operator, d.Subject()); err != nil {
		return err
	}
	if d.Others, err = issues.List(ctx, h.DB, operator, issues.Filter{Property: d.PropertyID, Unresolved: true}, 0, issuesOnPage); err != nil {
		return err
	}
	d.Others = slices.DeleteFunc(d.Others, func(other issues.Issue) bool { return other.ID == d.ID })
	if d.PropertyID != 0 {
		if err := h.readIssueHome(c, &d); err != nil {
			return err
		}
	}
	return web.Render(c, triage.IssuePage(d))
}

func (h handlers) readIssueHome(c echo.Context, d *triage.Detail) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	if d.Home, err = stays.PropertyByID(ctx, h.DB, operator, d.PropertyID); err != nil {
		return err
	}
	if d.Guests, err = h.staying(c, d.PropertyID); err != nil {
		return err
	}
	if d.Notes, err = knowledge.Guidebook(ctx, h.DB, operator, d.PropertyID, knowledge.Staff); err != nil {
		return err
	}
	d.Notes = slices.DeleteFunc(d.Notes, func(s knowledge.Section) bool { return s.Audience != knowledge.Staff })
	if d.Visits, err = visits.ForIssue(ctx, h.DB, operator, d.ID, d.Now); err != nil {
		return err
	}
	if d.Blocks, err = issues.Blocks(ctx, h.DB, operator, d.Issue, d.Now); err != nil {
		return err
	}
	d.Slots, _, err = visits.Slots(ctx, h.DB, operator, visits.Job{Purpose: visits.Purpose{Issue: d.ID}}, visits.Wish{}, d.Now)
	return err
}

// staying returns the stays that are in a home today. On the day of a turnover there may be two.
func (h handlers) staying(c echo.Context, home int64) ([]stays.Reservation, error) {
	filter := stays.ReservationFilter{View: stays.ViewInHouse, Property: home}
	return stays.ListReservations(c.Request().Context(), h.DB, web.Operator(c).ID, filter, h.Clock.Now(), 0, 2)
}
