package api

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/issues"
	"innkeep/issues/fault"
	"innkeep/issues/visits"
	"innkeep/web"
)

func (h handlers) mountIssues() {
	h.API.GET("/issues", h.listIssues)
	h.API.PATCH("/issues/:ref", h.amendIssue)
	h.API.GET("/visits", h.listVisits)
}

type issueItem struct {
	Ref         string         `json:"ref"`
	Property    *string        `json:"property"`
	Reservation *string        `json:"reservation"`
	Title       string         `json:"title"`
	Category    fault.Category `json:"category"`
	Status      issues.Status  `json:"status"`
	Urgency     issues.Urgency `json:"urgency"`
	Assignee    *string        `json:"assignee"`
	ReportedAt  time.Time      `json:"reported_at"`
	ResolvedAt  *time.Time     `json:"resolved_at"`
	Version     int            `json:"version"`
}

func issueItemOf(i issues.Issue) issueItem {
	return issueItem{
		i.Ref, orNull(i.PropertySlug), orNull(i.ReservationCode), i.Title, i.Category, i.Status, i.Urgency,
		orNull(i.Handler()), i.ReportedAt, i.ResolvedAt, i.Version,
	}
}

func (h handlers) listIssues(c echo.Context) error {
	page := paging(c)
	found, err := issues.List(c.Request().Context(), h.DB, web.Operator(c).ID, issues.Filter{}, page.Offset(), page.Limit())
	if err != nil {
		return err
	}
	return answerPage(c, page, found, issueItemOf)
}

type issueChange struct {
	Status  issues.Status  `json:"status"`
	Urgency issues.Urgency `json:"urgency"`
	Version int            `json:"version"` // if given, the change is refused when the issue has moved on
}

func (h handlers) amendIssue(c echo.Context) error {
	var in issueChange
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	var amended issues.Issue
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		amended, err = issues.Amend(ctx, tx, by, c.Param("ref"), in.Version, func(t *issues.Triage) {
			t.Status, t.Urgency = cmp.Or(in.Status, t.Status), cmp.Or(in.Urgency, t.Urgency)
		})
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, issueItemOf(amended))
}

type visitItem struct {
	Property    string    `json:"property"`
	Reservation *string   `json:"reservation"`
	Issue       *string   `json:"issue"`
	Title       string    `json:"title"`
	Visitor     string    `json:"visitor"`
	StartsAt    time.Time `json:"starts_at"`
	EndsAt      time.Time `json:"ends_at"`
}

func (h handlers) listVisits(c echo.Context) error {
	page := paging(c)
	found, err := visits.Live(c.Request().Context(), h.DB, web.Operator(c).ID, h.Clock.Now(), page.Offset(), page.Limit())
	if err != nil {
		return err
	}
	return answerPage(c, page, found, func(v visits.Visit) visitItem {
		return visitItem{v.PropertySlug, orNull(v.ReservationCode), orNull(v.IssueRef), v.Title, v.Visitor, v.Start, v.End}
	})
}
