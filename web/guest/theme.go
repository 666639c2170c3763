package guest

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"innkeep/components/site"
)

// serveTheme is a stylesheet because pages may hold no inline style. They link to it by the operator's version.
func serveTheme(v *visit) error {
	v.c.Response().Header().Set(echo.HeaderCacheControl, forEver)
	return v.c.Blob(http.StatusOK, "text/css; charset=utf-8", []byte(site.PaletteOf(v.Operator.Colour).CSS()))
}
