package owner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manuals"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/web"
)

var errWouldPublish = problem.Invalid("this seems to hold a code or password, and anyone could read it; choose who may see it, or confirm that it is no secret")

func readDraft(c echo.Context) knowledge.Draft {
	f := web.ReadFields(c)
	return knowledge.Draft{Title: f.Text("title"), Body: f.Text("body"), Audience: knowledge.Audience(f.Text("audience"))}.Tidied()
}

// checkPublishing holds back a draft that would make a code public, unless its author says so now or did before.
func checkPublishing(c echo.Context, draft, saved knowledge.Draft) error {
	if draft.NewlyExposes(saved) && !web.ReadFields(c).Checked("publish") {
		return errWouldPublish
	}
	return nil
}

func previewSection(c echo.Context, _ manuals.Manual) error {
	return web.Render(c, manuals.Preview(readDraft(c)))
}

// newSection opens the editor. Given the title of a shared section or of one in the outline, it starts from that.
func (h handlers) newSection(c echo.Context, m manuals.Manual) error {
	shared, err := h.inheritedBy(c, m)
	if err != nil {
		return err
	}
	v := manuals.Editor{Manual: m, Draft: knowledge.Draft{Title: c.QueryParam("title"), Audience: knowledge.Public}}
	starts := slices.Concat(knowledge.Drafts(shared), knowledge.Outline(nil))
	if i := slices.IndexFunc(starts, func(d knowledge.Draft) bool { return d.Title == v.Title }); i >= 0 {
		v.Draft = starts[i]
	}
	return web.Render(c, manuals.EditorPage(v))
}

func (h handlers) sectionInPath(c echo.Context, m manuals.Manual) (knowledge.Section, error) {
	id, err := web.PathID(c, "id")
	if err != nil {
		return knowledge.Section{}, err
	}
	return knowledge.SectionByID(c.Request().Context(), h.DB, web.Operator(c).ID, m.ID(), id)
}

func (h handlers) editSection(c echo.Context, m manuals.Manual) error {
	section, err := h.sectionInPath(c, m)
	if err != nil {
		return err
	}
	return web.Render(c, manuals.EditorPage(manuals.Editor{Manual: m, Draft: section.Draft, Section: section.ID, Revision: section.Revision}))
}

// readEditor reads the editor's form. A photo that came with it is stored and put at the end of the text.
func (h handlers) readEditor(c echo.Context, m manuals.Manual) (manuals.Editor, error) {
	figure, err := h.storeFigure(c)
	f := web.ReadFields(c)
	v := manuals.Editor{Manual: m, Draft: readDraft(c), Revision: f.Int("revision")}
	v.Body = strings.TrimSpace(v.Body + "\n\n" + figure)
	return v, cmp.Or(err, f.Err())
}

func (h handlers) addSection(c echo.Context, m manuals.Manual) error {
	v, err := h.readEditor(c, m)
	if err = cmp.Or(err, checkPublishing(c, v.Draft, knowledge.Draft{})); err != nil {
		return refuseDraft(c, err, v)
	}
	var added knowledge.Section
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		added, err = knowledge.Add(ctx, tx, by, m.ID(), v.Draft)
		return err
	})
	if err != nil {
		return refuseDraft(c, err, v)
	}
	return h.Redirect(c, m.Path(), fmt.Sprintf("Added “%s”.", added.Title))
}

func (h handlers) saveSection(c echo.Context, m manuals.Manual) error {
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	v, err := h.readEditor(c, m)
	v.Section = id
	if err != nil {
		return refuseDraft(c, err, v)
	}
	saved, err := h.sectionInPath(c, m)
	if err == nil {
		err = checkPublishing(c, v.Draft, saved.Draft)
	}
	if err == nil {
		err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			return knowledge.Update(ctx, tx, by, m.ID(), id, v.Revision, v.Draft)
		})
	}
	switch {
	case errors.Is(err, knowledge.ErrChangedMeanwhile), problem.KindOf(err) == problem.KindNotFound:
		return h.showConflict(c, v)
	case err != nil:
		return refuseDraft(c, err, v)
	}
	return h.Redirect(c, m.Path(), fmt.Sprintf("Saved “%s”.", v.Title))
}

// showConflict gives an author their text back beside the other's. Saving again then replaces the other's revision.
func (h handlers) showConflict(c echo.Context, v manuals.Editor) error {
	theirs, err := h.sectionInPath(c, v.Manual)
	switch {
	case problem.KindOf(err) == problem.KindNotFound:
		v.Section, v.Deleted = 0, true
	case err != nil:
		return err
	default:
		v.Theirs, v.Revision = &theirs.Draft, theirs.Revision
	}
	return refuseDraft(c, knowledge.ErrChangedMeanwhile, v)
}

func refuseDraft(c echo.Context, err error, v manuals.Editor) error {
	v.AskToPublish = errors.Is(err, errWouldPublish)
	return web.Refuse(c, err, func(c echo.Context) error { return web.Render(c, manuals.EditorPage(v)) })
}

func (h handlers) moveSection(c echo.Context, m manuals.Manual) error {
	id, err := web.PathID(c, "id")
	f := web.ReadFields(c)
	position := f.Int("position")
	if err = cmp.Or(err, f.Err()); err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return knowledge.Move(ctx, tx, by, m.ID(), id, position)
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, fmt.Sprint(m.Path(), "#section-", id), "")
}

func (h handlers) deleteSection(c echo.Context, m manuals.Manual) error {
	section, err := h.sectionInPath(c, m)
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return knowledge.Delete(ctx, tx, by, m.ID(), section.ID, web.ReadFields(c).Int("revision"))
	})
	if err != nil {
		return web.Refuse(c, err, h.onManual(h.editSection))
	}
	return h.Redirect(c, m.Path(), fmt.Sprintf("Deleted “%s”. It is still in the history.", section.Title))
}
