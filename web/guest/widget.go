package guest

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"

	"github.com/labstack/echo/v4"

	"innkeep/components/site"
	"innkeep/internal/accounts"
	"innkeep/internal/i18n"
	"innkeep/web"
)

//go:embed loader.js
var loaderSource string

// loader is the source without its indentation and its lines of comment.
var loader = regexp.MustCompile(`(?m)^ *(//.*\n)?`).ReplaceAllString(loaderSource, "")

// loaderSettings is the argument of the function in loader.js.
type loaderSettings struct {
	Name     string                        `json:"name"`
	Path     string                        `json:"path"`
	Colour   string                        `json:"colour"`
	Language i18n.Language                 `json:"language"`
	Words    map[i18n.Language]loaderWords `json:"words"`
}

type loaderWords struct {
	Open  string `json:"open"`
	Close string `json:"close"`
}

func serveLoader(v *visit) error {
	settings := loaderSettings{
		Name: v.Operator.Name, Path: v.Path("widget"), Colour: site.PaletteOf(v.Operator.Colour).Light.String(),
		Language: v.Operator.Language, Words: map[i18n.Language]loaderWords{},
	}
	for _, language := range i18n.Languages {
		p := site.Catalogue.In(language)
		settings.Words[language] = loaderWords{p.T("nav.chat"), p.T("nav.close")}
	}
	argument, err := json.Marshal(settings)
	if err != nil {
		return err
	}
	v.c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=300")
	return v.c.Blob(http.StatusOK, "text/javascript; charset=utf-8", fmt.Appendf(nil, "(%s)(%s);\n", loader, argument))
}

// inWidget runs a page in the widget's frame, which the sites that the operator lists may show.
func inWidget(show page) page {
	return func(v *visit) error {
		origins, err := accounts.WidgetOrigins(v.ctx, v.DB, v.Operator.ID)
		if err != nil {
			return err
		}
		web.AllowFraming(v.c, origins)
		v.embedded = true
		return show(v)
	}
}
