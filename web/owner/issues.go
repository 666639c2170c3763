package owner

import (
	"slices"

	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/triage"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/stays/photos"
	"innkeep/web"
)

const issuesOnPage = 100

func (h handlers) mountIssues() {
	h.Owner.GET("/issues", h.listIssues)
	h.Owner.GET("/issues/:ref", h.showIssue)
	h.Owner.GET("/issues/:ref/photos/:photo", h.showIssuePhoto)
}

func (h handlers) listIssues(c echo.Context) error {
	board := triage.Board{Paging: web.Paging(c, issuesOnPage), Now: h.Clock.Now()}
	filter := issues.Filter{Owner: web.User(c).OwnerScope(), Unresolved: true}
	if c.QueryParam("view") == "resolved" {
		filter.Unresolved, filter.Status = false, issues.Resolved
	}
	found, err := issues.List(c.Request().Context(), h.DB, web.Operator(c).ID, filter, board.Paging.Offset(), board.Paging.Limit())
	if err != nil {
		return err
	}
	board.Issues = components.Trim(&board.Paging, found)
	return web.Render(c, triage.OwnerBoardPage(board))
}

// issue returns the issue that the path names. One at someone else's home does not exist.
func (h handlers) issue(c echo.Context) (issues.Issue, error) {
	issue, err := issues.ByRef(c.Request().Context(), h.DB, web.Operator(c).ID, c.Param("ref"))
	if err == nil && !web.User(c).Sees(issue.OwnerID) {
		return issues.Issue{}, problem.NotFound("there is no such issue")
	}
	return issue, err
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
	d.Timeline = slices.DeleteFunc(d.Timeline, func(e issues.Entry) bool { return e.Kind != issues.KindChange })
	if d.Photos, err = issues.Photos(ctx, h.DB, operator, d.ID); err != nil {
		return err
	}
	return web.Render(c, triage.OwnerIssuePage(d))
}

func (h handlers) showIssuePhoto(c echo.Context) error {
	issue, err := h.issue(c)
	if err != nil {
		return err
	}
	return web.PrivatePhoto(c, func(id int64, size photos.Size) (photos.File, error) {
		return issues.OpenPhoto(c.Request().Context(), h.DB, web.Operator(c).ID, issue.ID, id, size)
	})
}
