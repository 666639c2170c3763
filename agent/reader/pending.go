package reader

import (
	"slices"

	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/tool"
	"innkeep/stays/access"
)

// pendingAnswer takes a message as the answer to the question just asked, if it fits.
func pendingAnswer(m message) []tool.Call {
	switch q := m.State.Pending; q.Kind {
	case memory.AskWhichStay:
		if code := m.stayChosen(q.Choices); code != "" {
			return call(tool.ChooseStay{StayRef: tool.StayRef{Stay: code}})
		}
	case memory.AskWhichHome:
		if slug := m.homeChosen(q.Choices); slug != "" && !statesTrip(m.Said) {
			return call(tool.ChooseHome{Home: slug})
		}
	case memory.AskOneOf:
		return pressed(m.byOrdinal(q.Choices))
	case memory.AskMoveOrAdd:
		return m.moveOrAdd(q)
	case memory.AskExtra:
		if dates := m.Said.Dates; dates.Nights > 0 && dates.CheckIn.IsZero() && dates.CheckOut.IsZero() {
			return call(tool.ChangeStay{MoveCheckOut: dates.Nights})
		}
		return m.statedChange()
	case memory.AskChange, memory.AskNewParty:
		return m.statedChange()
	}
	return nil
}

// byOrdinal returns the one choice that the message picks by its place, or "".
func (m message) byOrdinal(choices []string) string {
	switch choice := m.Said.Choice; {
	case len(choice.Ordinals) == 1 && choice.Ordinals[0] >= 1 && choice.Ordinals[0] <= len(choices):
		return choices[choice.Ordinals[0]-1]
	case choice.Last && len(choices) > 0:
		return choices[len(choices)-1]
	default:
		return ""
	}
}

func (m message) stayChosen(codes []string) string {
	offered := slices.DeleteFunc(slices.Clone(m.Stays), func(s access.Stay) bool { return !slices.Contains(codes, s.Code) })
	if fitting := access.Focus(offered, m.Mention(), "", m.Current); len(fitting) == 1 {
		return fitting[0].Code
	}
	return m.byOrdinal(codes)
}

func (m message) homeChosen(slugs []string) string {
	var named []string
	for _, id := range m.Mention().Homes {
		if slug := m.Portfolio.Home(id).Slug; len(m.Said.Homes) == 1 || slices.Contains(slugs, slug) {
			named = append(named, slug)
		}
	}
	if len(named) == 1 {
		return named[0]
	}
	return m.byOrdinal(slugs)
}

func (m message) moveOrAdd(q memory.Question) []tool.Call {
	if statesTrip(m.Said) {
		return nil
	}
	switch m.Intent {
	case intent.Change, intent.Extend, intent.Shorten:
		return pressed(q.Then)
	case intent.AddStay, intent.Search, intent.More:
		return pressed(q.Else)
	default:
		return pressed(m.byOrdinal([]string{q.Then, q.Else}))
	}
}
