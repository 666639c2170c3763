package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"innkeep/internal/problem"
)

// Readiness is the answer of /readyz.
type Readiness struct {
	Encoder  string `json:"encoder"`  // "ready", "loading" or "absent"
	Indexing int    `json:"indexing"` // manual sections that wait for the encoder
}

// alive asks nothing of the database, since restarting the process would not mend that.
func alive(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }

func (s *Server) ready(c echo.Context) error {
	ctx := c.Request().Context()
	if s.DB.PingContext(ctx) != nil {
		return problem.Unavailable("the database cannot be reached")
	}
	if s.Readiness == nil {
		return c.JSON(http.StatusOK, Readiness{Encoder: "absent"})
	}
	readiness, err := s.Readiness(ctx)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, readiness)
}
