package web

import (
	"github.com/labstack/echo/v4"

	"innkeep/internal/accounts"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// Property returns the operator's home that the path's :slug names. To an owner,
// someone else's home does not exist.
func (s *Server) Property(c echo.Context) (*stays.Property, error) {
	home, err := stays.PropertyBySlug(c.Request().Context(), s.DB, Operator(c).ID, c.Param("slug"))
	if err != nil {
		return nil, err
	}
	if owner := User(c).OwnerScope(); owner != 0 && (home.OwnerID == nil || *home.OwnerID != owner) {
		return nil, problem.NotFound("there is no such property")
	}
	return home, nil
}

// Portfolio returns all the operator's homes as they are at this moment. It is not for owners.
func (s *Server) Portfolio(c echo.Context) (*stays.Portfolio, error) {
	ctx := c.Request().Context()
	operator, err := accounts.OperatorByID(ctx, s.DB, Operator(c).ID)
	if err != nil {
		return nil, err
	}
	return s.Portfolios.Get(ctx, s.DB, operator.ID, operator.PortfolioVersion)
}

// Reservation returns the operator's reservation that the path's :code names.
func (s *Server) Reservation(c echo.Context) (stays.Reservation, error) {
	return stays.ReservationByCode(c.Request().Context(), s.DB, Operator(c).ID, c.Param("code"))
}
