package fault

import "slices"

// alikeFrom is the cosine of two reports' sentence vectors from which they are taken for one fault.
const alikeFrom = 0.75

// Repeats reports whether r says nothing that an earlier reading does not. Similarity is the cosine
// of the two texts' sentence vectors, or 0 when there are none.
//
// The vocabulary decides when it knows both subjects, because an encoder puts "the oven is broken"
// close to "the fridge is broken". Vectors and shared words decide the rest. In doubt the answer
// is no: staff can merge two issues, but would overlook a fault filed under another.
func (r Reading) Repeats(earlier Reading, similarity float64) bool {
	if len(r.Findings) == 0 || len(earlier.Findings) == 0 {
		unnamed := len(r.Findings) == 0 && len(earlier.Findings) == 0
		return !r.Vague() && (similarity >= alikeFrom || unnamed && overlap(r.Keywords, earlier.Keywords))
	}
	for _, f := range r.Findings {
		if !slices.ContainsFunc(earlier.Findings, f.same) {
			return false
		}
	}
	return true
}

func (f Finding) same(g Finding) bool {
	a, b := rules.subject(f.Subject), rules.subject(g.Subject)
	kin := slices.Contains(a.Kin, b.ID) || slices.Contains(b.Kin, a.ID)
	switch {
	case a.ID != b.ID && !kin:
		return false
	case a.WholeHome && b.WholeHome:
		return f.Urgent() == g.Urgent()
	case differ(f.Room, g.Room) || differ(f.Floor, g.Floor):
		return false
	case kin:
		return f.Symptom == g.Symptom
	}
	return !differ(f.Symptom, g.Symptom) && f.Category() == g.Category()
}

// differ reports whether two details are both given and are not the same.
func differ(a, b string) bool { return a != "" && b != "" && a != b }

// overlap reports whether more than half of the shorter list is in the other.
func overlap(a, b []string) bool {
	shared := 0
	for _, word := range a {
		if slices.Contains(b, word) {
			shared++
		}
	}
	return 2*shared > min(len(a), len(b))
}
