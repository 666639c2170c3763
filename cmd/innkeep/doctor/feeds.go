package doctor

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/stays/channels"
)

// examineFeeds reports how the latest polls went. It polls nothing itself.
func examineFeeds(ctx context.Context, db *sqlx.DB) Finding {
	const mostShown = 10
	total, troubled, err := channels.Survey(ctx, db)
	if err != nil {
		return NoDatabase(err)
	}
	if len(troubled) == 0 {
		return Finding{fine, "feeds", fmt.Sprintf("%d followed, none in trouble", total), ""}
	}
	lines := []string{fmt.Sprintf("%d of %d are in trouble", len(troubled), total)}
	for _, feed := range troubled[:min(len(troubled), mostShown)] {
		lines = append(lines, fmt.Sprintf("%s, %s, %s: %s", feed.Operator, feed.Home, feed.Name, feed.Trouble))
	}
	return Finding{fault, "feeds", strings.Join(lines, "\n"), "That operator's manager can replace or retry each at /manage/channels."}
}
