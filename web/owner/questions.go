package owner

import (
	"context"
	"errors"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manuals"
	"innkeep/internal/audit"
	"innkeep/knowledge"
	"innkeep/web"
)

const groupsPerPage = 20

func (h handlers) mountQuestions() {
	h.Owner.GET("/questions", h.listQuestions)
	h.AllowBody(h.Owner.POST(manualRoute+"/questions/:id/answer", h.onManual(h.answerQuestions)), sectionForm)
	h.Owner.POST(manualRoute+"/questions/:id/send", h.onManual(h.sendSection))
	h.Owner.POST(manualRoute+"/questions/:id/dismiss", h.onManual(h.dismissQuestions))
}

func (h handlers) listQuestions(c echo.Context) error {
	return h.showQuestions(c, c.QueryParam("home"), manuals.Questions{Paging: web.Paging(c, groupsPerPage)})
}

// showQuestions fills in and shows a page of questions: about one home, or with no slug about all the user's.
func (h handlers) showQuestions(c echo.Context, slug string, v manuals.Questions) error {
	ctx, user := c.Request().Context(), web.User(c)
	var only int64
	if slug != "" {
		home, err := h.PropertyBySlug(c, slug)
		if err != nil {
			return err
		}
		v.Home, only = home.Name, home.ID
	}
	groups, err := knowledge.Groups(ctx, h.DB, user.Operator, user.OwnerScope(), only)
	if err != nil {
		return err
	}
	for _, group := range web.PageOf(&v.Paging, groups) {
		answer, err := group.Answer(ctx, h.DB, user.Operator)
		if err != nil {
			return err
		}
		v.Groups = append(v.Groups, manuals.QuestionGroup{Group: group, Answer: answer})
	}
	v.Now = h.Clock.Now()
	return web.Render(c, manuals.QuestionsPage(v))
}

// chosenQuestions returns those that the form was shown with. One asked since then stays open.
func chosenQuestions(c echo.Context) []int64 { return web.ReadFields(c).IDs("question") }

func (h handlers) answerQuestions(c echo.Context, m manuals.Manual) error {
	draft, told := readDraft(c), 0
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		if err := checkPublishing(c, draft, knowledge.Draft{}); err != nil {
			return err
		}
		told, err = knowledge.Answer(ctx, tx, by, m.ID(), chosenQuestions(c), draft)
		return err
	})
	if err != nil {
		const everyGroup = 1000 // so that the refused form is on the page
		v := manuals.Questions{Paging: components.Paging{Number: 1, Size: everyGroup}, AskToPublish: errors.Is(err, errWouldPublish)}
		return web.Refuse(c, err, func(c echo.Context) error { return h.showQuestions(c, m.Slug(), v) })
	}
	return h.Redirect(c, manuals.QuestionsPath, "Added to the manual of "+m.Name()+". "+whoIsTold(told))
}

func (h handlers) sendSection(c echo.Context, m manuals.Manual) error {
	told := 0
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		told, err = knowledge.Settle(ctx, tx, by, m.ID(), chosenQuestions(c), web.ReadFields(c).ID("section"))
		return err
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, manuals.QuestionsPath, whoIsTold(told))
}

func whoIsTold(guests int) string {
	if guests == 0 {
		return "Nobody was still waiting."
	}
	return "The answer is on its way to " + components.Count(guests, "guest") + "."
}

func (h handlers) dismissQuestions(c echo.Context, m manuals.Manual) error {
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return knowledge.Dismiss(ctx, tx, by, m.ID(), chosenQuestions(c))
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, manuals.QuestionsPath, "Dismissed.")
}
