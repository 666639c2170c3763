package stays

import "innkeep/internal/problem"

// SetBase replaces everything but the seasons, which stay as they are.
func (r *Rates) SetBase(base Rates) error {
	switch {
	case base.Currency != r.Currency && len(r.Seasons) > 0:
		return problem.Invalid("the seasons are priced in %s; remove them before changing the currency", r.Currency)
	case base.ExtraGuestFee > 0 && base.IncludedGuests == 0:
		return problem.Invalid("say how many guests are included, or the fee for further ones would never be charged")
	}
	base.Seasons = r.Seasons
	*r = base
	return nil
}
