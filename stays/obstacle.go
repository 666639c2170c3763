package stays

import (
	"errors"
	"fmt"

	"innkeep/internal/problem"
)

// ObstacleKind names a reason why a stay cannot be had or altered. It is also a key in catalogues.
type ObstacleKind string

// The reasons why a stay cannot be had.
const (
	Taken           ObstacleKind = "taken"
	InThePast       ObstacleKind = "in_the_past"
	TooFarAhead     ObstacleKind = "too_far_ahead" // Limit is in months
	EndsBeforeStart ObstacleKind = "ends_before_start"
	TooShort        ObstacleKind = "too_short" // Limit is in nights
	TooLong         ObstacleKind = "too_long"  // Limit is in nights
	TooManyGuests   ObstacleKind = "too_many_guests"
	Unlisted        ObstacleKind = "unlisted"

	OnChannel        ObstacleKind = "on_channel"
	AlreadyBegun     ObstacleKind = "already_begun"
	AlreadyOver      ObstacleKind = "already_over"
	AlreadyCancelled ObstacleKind = "already_cancelled"
)

// Obstacle is a refusal that can be put to a guest in their own language.
type Obstacle struct { //nolint:errname // It is an answer to the guest first, and an error only on its way there.
	Kind  ObstacleKind
	Limit int
}

// ObstacleIn returns the obstacle in err's chain, if there is one.
func ObstacleIn(err error) (Obstacle, bool) { return errors.AsType[Obstacle](err) }

func (o Obstacle) Error() string {
	switch o.Kind {
	case Taken:
		return "some of those nights are taken"
	case InThePast:
		return "those dates are in the past"
	case TooFarAhead:
		return fmt.Sprintf("stays can be booked up to %d months ahead", o.Limit)
	case EndsBeforeStart:
		return "check_out must be after check_in"
	case TooShort:
		return fmt.Sprintf("the minimum stay is %d nights", o.Limit)
	case TooLong:
		return fmt.Sprintf("a stay lasts at most %d nights", o.Limit)
	case TooManyGuests:
		return fmt.Sprintf("the home takes at most %d guests", o.Limit)
	case Unlisted:
		return "the home is not taking bookings"
	case OnChannel:
		return "a channel's booking is changed on that channel"
	case AlreadyBegun:
		return "the stay has already begun"
	case AlreadyOver:
		return "the stay is over"
	case AlreadyCancelled:
		return "the stay is already cancelled"
	}
	return string(o.Kind)
}

func (o Obstacle) refuse() error {
	if o.Kind == Taken {
		return problem.Conflict("%w", o)
	}
	return problem.Invalid("%w", o)
}
