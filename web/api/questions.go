package api

import (
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/knowledge"
	"innkeep/web"
)

func (h handlers) mountQuestions() {
	h.API.GET("/questions", h.listQuestions)
}

type openQuestion struct {
	ID       int64     `json:"id"`
	Property string    `json:"property"`
	Text     string    `json:"text"`
	Language string    `json:"language"`
	AskedAt  time.Time `json:"asked_at"`
}

func (h handlers) listQuestions(c echo.Context) error {
	page := paging(c)
	questions, err := knowledge.OpenQuestions(c.Request().Context(), h.DB, web.Operator(c).ID, 0, page.Limit(), page.Offset())
	if err != nil {
		return err
	}
	return answerPage(c, page, questions, func(q knowledge.Question) openQuestion {
		return openQuestion{q.ID, q.HomeSlug, q.Text, string(q.Language), q.AskedAt.UTC()}
	})
}
