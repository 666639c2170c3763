package channels

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"innkeep/stays"
)

// cannotBeEcho reports whether nights that a channel closed without saying why must be a guest of its own.
// A channel that is told of a stay closes all its nights, so one that closes only some was not repeating it.
func (d *diary) cannotBeEcho(e *event, holder claim) bool {
	if e.Kind != kindClosed || e.stay != nil || e.Misses > 0 || e.EchoedOn != nil || holder.stay == nil || holder.stay.Source == e.Channel {
		return false
	}
	for night := holder.stay.CheckIn; night.Before(holder.stay.CheckOut); night = night.AddDays(1) {
		closes := func(other *event) bool { return other.FeedID == e.FeedID && other.live() && other.Contains(night) }
		if !night.Before(d.today) && !slices.ContainsFunc(d.events, closes) {
			return true
		}
	}
	return false
}

// addConflict notes that two claims share nights, unless those have passed.
func (l *layout) addConflict(d *diary, holder, claimant claim) {
	both := stays.Nights{CheckIn: holder.CheckIn, CheckOut: holder.CheckOut}
	if claimant.CheckIn.After(both.CheckIn) {
		both.CheckIn = claimant.CheckIn
	}
	if claimant.CheckOut.Before(both.CheckOut) {
		both.CheckOut = claimant.CheckOut
	}
	if !both.CheckOut.After(d.today) {
		return
	}
	c := Conflict{Nights: both, PropertyID: d.ID, FoundAt: d.now}
	var holderKey, claimantKey string
	holderKey, c.Holder, c.HolderCode = holder.describe()
	claimantKey, c.Claimant, c.ClaimantCode = claimant.describe()
	c.ID = fmt.Sprintf("%.12x", sha256.Sum256([]byte(holderKey+" "+claimantKey+" "+both.String())))
	l.conflicts = append(l.conflicts, c)
}

// describe names a claim without naming a guest, since conflicts are mailed and outlive erasure.
func (c claim) describe() (key, label, code string) {
	switch {
	case c.stay != nil:
		return c.stay.Code, c.stay.label(), c.stay.Code
	case c.event != nil:
		return c.event.ID, "Nights closed on " + c.event.Channel.Name(), ""
	}
	return strconv.FormatInt(c.ID, 10), "Blocked nights", ""
}
