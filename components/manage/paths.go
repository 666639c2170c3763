// Package manage holds the views with which managers set up their business: its
// homes, its team and its settings.
package manage

import (
	"context"
	"fmt"

	ui "innkeep/components"
	"innkeep/stays"
	"innkeep/stays/photos"
)

// The lists. Each item's pages are under its list.
const (
	HomesPath    = "/manage/properties"
	TeamPath     = "/manage/team"
	TokensPath   = "/manage/tokens"
	SettingsPath = "/manage/settings"
)

// HomePath returns a home's first page.
func HomePath(home *stays.Property) string { return HomesPath + "/" + home.Slug }

// PersonPath returns the page of someone in the team.
func PersonPath(id int64) string { return fmt.Sprint(TeamPath, "/", id) }

func sitePath(ctx context.Context) string { return ui.VisitOf(ctx).Operator.SitePath() }

func thumbnailPath(ctx context.Context, photo int64) string {
	return fmt.Sprintf("%s/photos/%d/%s", sitePath(ctx), photo, photos.Small)
}
