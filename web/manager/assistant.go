package manager

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent/llm"
	"innkeep/components/manage"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/web"
)

const daysOfUsage = 31

var modelTests = ratelimit.Rule{Name: "tests of the model", Max: 10, Per: time.Hour}

func (h handlers) mountAssistant() {
	h.Manage.GET("/assistant", h.showAssistant)
	h.Manage.POST("/assistant", h.saveAssistant)
	h.Manage.POST("/assistant/test", h.testModel, h.Limit(modelTests))
}

func (h handlers) showAssistant(c echo.Context) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	var page manage.Assistant
	if h.Model != nil {
		page.Model = h.Model.Name
	}
	if page.Settings, err = llm.ReadSettings(ctx, h.DB, operator, h.Clock.Now()); err != nil {
		return err
	}
	if page.Days, err = llm.Days(ctx, h.DB, operator, daysOfUsage); err != nil {
		return err
	}
	return web.Render(c, manage.AssistantPage(page))
}

func (h handlers) saveAssistant(c echo.Context) error {
	form := web.ReadFields(c)
	settings := llm.Settings{Tone: form.Text("tone"), Instructions: form.Text("instructions"), DailyTokens: int64(form.Int("daily_tokens"))}
	err := h.WriteForm(c, form, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return llm.SaveSettings(ctx, tx, by, settings)
	})
	if err != nil {
		return web.Refuse(c, err, h.showAssistant)
	}
	return h.Redirect(c, manage.AssistantPath, "Saved.")
}

func (h handlers) testModel(c echo.Context) error {
	if h.Model == nil {
		return web.Refuse(c, problem.Conflict("no model is set on this server"), h.showAssistant)
	}
	if err := llm.Check(c.Request().Context(), h.Model.Provider); err != nil {
		h.Log.WarnContext(c.Request().Context(), "the model failed its test", "error", err)
		return web.Refuse(c, problem.Conflict("The model did not answer. %s", llm.Remedy(err)), h.showAssistant)
	}
	return h.Redirect(c, manage.AssistantPath, "The model answers.")
}
