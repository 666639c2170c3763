package owner

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manuals"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/stays"
	"innkeep/web"
)

// otherHomes returns the user's homes that have a manual, except the one in hand.
func (h handlers) otherHomes(c echo.Context, m manuals.Manual) ([]*stays.Property, error) {
	const mostHomes = 2000
	ctx, user := c.Request().Context(), web.User(c)
	homes, err := stays.ListProperties(ctx, h.DB, user.Operator, stays.PropertyFilter{Owner: user.OwnerScope()}, 0, mostHomes)
	if err != nil {
		return nil, err
	}
	overviews, err := knowledge.Overviews(ctx, h.DB, user.Operator)
	return slices.DeleteFunc(homes, func(p *stays.Property) bool { return p.ID == m.ID() || overviews[p.ID].Sections == 0 }), err
}

func (h handlers) showImport(c echo.Context, m manuals.Manual) error {
	homes, err := h.otherHomes(c, m)
	if err != nil {
		return err
	}
	options := make([]components.Option, len(homes))
	for i, home := range homes {
		options[i] = components.Option{Value: home.Slug, Label: home.Name + ", " + home.City}
	}
	return web.Render(c, manuals.ImportPage(m, options))
}

func (h handlers) reviewFile(c echo.Context, m manuals.Manual) error {
	var read document.Document
	file, err := web.ReadUpload(c, "file")
	if err == nil {
		read, err = document.Read(c.Request().Context(), file.Content)
	}
	if err != nil {
		return web.Refuse(c, err, h.onManual(h.showImport))
	}
	v := manuals.Review{Manual: m, Source: file.Name, Notes: read.Notes}
	for _, draft := range read.Sections {
		v.Proposals = append(v.Proposals, manuals.Propose(draft))
	}
	return h.showReview(c, v)
}

func (h handlers) reviewCopy(c echo.Context, m manuals.Manual) error {
	homes, err := h.otherHomes(c, m)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(homes, func(p *stays.Property) bool { return p.Slug == c.QueryParam("from") })
	if i < 0 {
		return problem.NotFound("none of your other homes has that manual")
	}
	sections, err := h.sectionsOf(c, homes[i].ID)
	if err != nil {
		return err
	}
	v := manuals.Review{Manual: m, Source: homes[i].Name}
	for _, section := range sections {
		v.Proposals = append(v.Proposals, manuals.ProposeCopy(section.Draft))
	}
	return h.showReview(c, v)
}

func (h handlers) showReview(c echo.Context, v manuals.Review) error {
	existing, err := h.sectionsOf(c, v.ID())
	if err != nil {
		return err
	}
	v.Existing = len(existing)
	return web.Render(c, manuals.ReviewPage(v))
}

// readReview returns the review as its author left it, and the sections that they ticked.
func readReview(c echo.Context, m manuals.Manual) (v manuals.Review, kept []knowledge.Draft) {
	form := c.Request().PostForm
	v = manuals.Review{Manual: m, Source: form.Get("source"), Replace: form.Get("replace") != ""}
	for i := range min(len(form["title"]), len(form["body"]), len(form["audience"])) {
		draft := knowledge.Draft{Title: form["title"][i], Body: form["body"][i], Audience: knowledge.Audience(form["audience"][i])}.Tidied()
		keep := slices.Contains(form["keep"], strconv.Itoa(i))
		v.Proposals = append(v.Proposals, manuals.Proposal{Draft: draft, Skip: !keep})
		if keep {
			kept = append(kept, draft)
		}
	}
	return v, kept
}

func (h handlers) saveReviewed(c echo.Context, m manuals.Manual) error {
	v, kept := readReview(c, m)
	save := knowledge.Merge
	if v.Replace {
		save = knowledge.Replace
	}
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		if len(kept) == 0 {
			return problem.Invalid("tick at least one section")
		}
		_, err := save(ctx, tx, by, m.ID(), kept, fmt.Sprintf("Imported from %.100s", v.Source))
		return err
	})
	if err != nil {
		return web.Refuse(c, err, func(c echo.Context) error { return h.showReview(c, v) })
	}
	return h.Redirect(c, m.Path(), "Saved "+components.Count(len(kept), "section")+".")
}
