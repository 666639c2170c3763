package owner

import (
	"context"
	"net/http"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manuals"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/picture"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/stays"
	"innkeep/web"
)

const (
	manualRoute    = "/manuals/:slug"
	manualsPerPage = 50
	// encodedLetter is the most bytes that one character takes in a form, for all but the rarest.
	encodedLetter = len("%E2%82%AC")
	sectionForm   = int64(knowledge.MaxBody * encodedLetter)
	manualForm    = int64(knowledge.MaxManual * encodedLetter)
)

func (h handlers) mountManuals() {
	h.Owner.GET("/manuals", h.listManuals)
	h.Owner.GET(manualRoute, h.onManual(h.showManual))
	h.Owner.GET(manualRoute+"/export", h.onManual(h.exportManual))
	h.Owner.POST(manualRoute+"/outline", h.onManual(h.addOutline))
	h.Owner.GET(manualRoute+"/ask", h.onManual(h.tryQuestion))

	h.Owner.GET(manualRoute+"/sections/new", h.onManual(h.newSection))
	h.Owner.GET(manualRoute+"/sections/:id", h.onManual(h.editSection))
	h.AllowBody(h.Owner.POST(manualRoute+"/sections/new", h.onManual(h.addSection)), sectionForm+picture.MaxBytes)
	h.AllowBody(h.Owner.POST(manualRoute+"/sections/:id", h.onManual(h.saveSection)), sectionForm+picture.MaxBytes)
	h.Owner.POST(manualRoute+"/sections/:id/move", h.onManual(h.moveSection))
	h.Owner.POST(manualRoute+"/sections/:id/delete", h.onManual(h.deleteSection))
	h.AllowBody(h.Owner.POST(manualRoute+"/preview", h.onManual(previewSection)), sectionForm)
	h.AllowBody(h.Owner.POST(manualRoute+"/photos", h.onManual(h.uploadFigure)), picture.MaxBytes)
	h.Owner.GET("/manual-photos/:key", h.showFigure)

	h.Owner.GET(manualRoute+"/history", h.onManual(h.showHistory))
	h.Owner.POST(manualRoute+"/history/:id/restore", h.onManual(h.restoreVersion))

	h.Owner.GET(manualRoute+"/import", h.onManual(h.showImport))
	h.AllowBody(h.Owner.POST(manualRoute+"/import", h.onManual(h.reviewFile)), document.MaxBytes)
	h.Owner.GET(manualRoute+"/copy", h.onManual(h.reviewCopy))
	h.AllowBody(h.Owner.POST(manualRoute+"/review", h.onManual(h.saveReviewed)), manualForm)
}

// onManual gives a handler the manual that the path names. Only managers keep the shared one.
func (h handlers) onManual(handle func(echo.Context, manuals.Manual) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Param("slug") == manuals.SharedSlug {
			if web.User(c).Role != accounts.Manager {
				return problem.Forbidden("only a manager may change the manual that all homes share")
			}
			return handle(c, manuals.Manual{})
		}
		home, err := h.Property(c)
		if err != nil {
			return err
		}
		return handle(c, manuals.Manual{Home: home})
	}
}

func (h handlers) listManuals(c echo.Context) (err error) {
	ctx, user := c.Request().Context(), web.User(c)
	v := manuals.List{
		Search: web.ReadFields(c).Text("q"), Paging: web.Paging(c, manualsPerPage),
		WithShared: user.Role == accounts.Manager, Encoder: h.Encoder.Status(),
	}
	filter := stays.PropertyFilter{Text: v.Search, Owner: user.OwnerScope()}
	homes, err := stays.ListProperties(ctx, h.DB, user.Operator, filter, v.Paging.Offset(), v.Paging.Limit())
	if err != nil {
		return err
	}
	v.Homes = components.Trim(&v.Paging, homes)
	if v.Overviews, err = knowledge.Overviews(ctx, h.DB, user.Operator); err != nil {
		return err
	}
	return web.Render(c, manuals.ListPage(v))
}

func (h handlers) sectionsOf(c echo.Context, manual int64) ([]knowledge.Section, error) {
	return knowledge.Sections(c.Request().Context(), h.DB, web.Operator(c).ID, manual)
}

// inheritedBy returns the shared sections that the user may read. The team's notes are not an owner's.
func (h handlers) inheritedBy(c echo.Context, m manuals.Manual) ([]knowledge.Section, error) {
	if m.Home == nil {
		return nil, nil
	}
	shared, err := h.sectionsOf(c, knowledge.Shared)
	return slices.DeleteFunc(shared, func(s knowledge.Section) bool {
		return s.Body == "" || s.Audience == knowledge.Staff && web.User(c).Role != accounts.Manager
	}), err
}

func (h handlers) showManual(c echo.Context, m manuals.Manual) (err error) {
	v := manuals.Contents{Manual: m}
	if v.Sections, err = h.sectionsOf(c, m.ID()); err != nil {
		return err
	}
	if v.Shared, err = h.inheritedBy(c, m); err != nil {
		return err
	}
	overviews, err := knowledge.Overviews(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	v.Questions = overviews[m.ID()].Questions
	return web.Render(c, manuals.ContentsPage(v))
}

func (h handlers) exportManual(c echo.Context, m manuals.Manual) error {
	sections, err := h.sectionsOf(c, m.ID())
	if err != nil {
		return err
	}
	web.Attach(c, m.Slug()+".md")
	return c.Blob(http.StatusOK, document.MarkdownType, []byte(document.Write(m.Name(), knowledge.Drafts(sections))))
}

func (h handlers) addOutline(c echo.Context, m manuals.Manual) error {
	sections, err := h.sectionsOf(c, m.ID())
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		_, err := knowledge.Append(ctx, tx, by, m.ID(), knowledge.Outline(sections), "Added the outline")
		return err
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, m.Path(), "Fill in the sections that apply. Guests do not see the empty ones.")
}
