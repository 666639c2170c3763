package guest

import (
	"cmp"
	"net/http"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/tool"
	"innkeep/components/site"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/visits"
	"innkeep/stays"
	"innkeep/stays/photos"
	"innkeep/web"
)

func showProblemForm(v *visit, stay site.Stay) error {
	return web.Render(v.c, site.ProblemPage(v.Frame, stay, site.Problem{}))
}

// reportProblem files the form through the chat, where its outcome and all later news appear.
// A photo that is refused does not hold the report back.
func reportProblem(v *visit, stay site.Stay) error {
	refuse := func(err error, reasons map[problem.Kind]string) error {
		key, refused := reasons[problem.KindOf(err)]
		if !refused {
			return err
		}
		form := site.Problem{Typed: v.c.FormValue("text"), Refusal: v.T(key, "Limit", agent.MaxMessageLength)}
		return web.RenderStatus(v.c, web.StatusOf(err), site.ProblemPage(v.Frame, stay, form))
	}
	images, unreadable, err := web.ReadPhotos(v.c, "photos")
	if err != nil {
		return refuse(err, photoRefusals)
	}
	in, err := v.incoming()
	if err != nil {
		return refuse(err, messageRefusals)
	}
	in.Press = tool.Press(tool.ReportIssue{StayRef: tool.StayRef{Stay: stay.Code}, Sure: true})
	var unwanted error
	if in.Photos, unwanted = v.keepPhotos(images); problem.KindOf(unwanted) != problem.KindConflict && unwanted != nil {
		return unwanted
	}
	if _, err := v.Agent.Send(v.ctx, in); err != nil {
		return refuse(err, messageRefusals)
	}
	if refusal := cmp.Or(unreadable, unwanted); refusal != nil {
		return v.renderChat(http.StatusOK, site.Chat{Problem: v.T(photoRefusals[problem.KindOf(refusal)])})
	}
	return v.Redirect(v.c, v.Path("chat"), "")
}

func (v *visit) keepPhotos(images []photos.Image) (ids []int64, err error) {
	conversation, _, err := v.conversation()
	for i := 0; err == nil && i < len(images); i++ {
		err = v.write(func(tx *sqlx.Tx, by audit.Stamp) error {
			by.Actor = conversation.Holder()
			id, err := issues.KeepPhoto(v.ctx, tx, by, images[i])
			if err == nil {
				ids = append(ids, id)
			}
			return err
		})
	}
	return ids, err
}

// readUpkeep adds a stay's issues, and the services that it can book, to its page.
func (v *visit) readUpkeep(stay *site.Stay) error {
	followed, err := issues.Followed(v.ctx, v.DB, v.Operator.ID, issues.Follower{Reservations: []int64{stay.ID}})
	if err != nil {
		return err
	}
	for _, standing := range followed {
		news, err := issues.NewsSince(v.ctx, v.DB, v.Operator.ID, issues.Standing{}, standing)
		if err != nil {
			return err
		}
		stay.Issues = append(stay.Issues, issues.News{Standing: standing, Updates: news.Updates})
	}
	if stay.Access(stay.Home, stay.Now) != stays.AccessEnded {
		stay.Services, err = visits.OnOffer(v.ctx, v.DB, v.Operator.ID, stay.Currency)
	}
	return err
}
