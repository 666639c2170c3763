package guest

import (
	"cmp"
	"net/http"

	"innkeep/agent"
	"innkeep/agent/tool"
	"innkeep/components/site"
	"innkeep/internal/problem"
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
	in.Photos, unwanted = v.keepPhotos(images)
	if unwanted != nil && problem.KindOf(unwanted) != problem.KindConflict {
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
