package issues

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"innkeep/internal/encoder"
	"innkeep/internal/i18n"
	"innkeep/issues/fault"
)

// Report is somebody saying that something is wrong. The stamp that files it says who.
type Report struct {
	PropertyID    int64 // 0 only for an emergency
	ReservationID int64 // 0 for a visitor, and for staff unless a stay should be kept informed
	Text          string
	Language      i18n.Language
	Meaning       Meaning

	Hazard string // makes it an emergency: "gas", "fire" and so on
	Again  bool   // the reporter says that an earlier fault is not mended
	Sure   bool   // the reporter has said that they want it filed, so it is never only proposed

	// These replace what is read from the text, except that urgency is never lowered.
	Title    string
	Category fault.Category
	Urgency  Urgency
}

// Meaning is a text's sentence vector, with the name of the encoder that made it. The zero
// Meaning leaves duplicates to be found by words alone.
type Meaning struct {
	Model  string
	Vector []float32
}

// MeaningOf embeds a text, or returns the zero Meaning if the encoder cannot. Call it outside any transaction.
func MeaningOf(ctx context.Context, e *encoder.Encoder, text string) Meaning {
	vector, err := e.Embed(ctx, text)
	if err != nil {
		return Meaning{}
	}
	return Meaning{e.Name(), vector}
}

// triage returns how an issue made from the report starts out.
func (r Report) triage(reading fault.Reading) Triage {
	t := Triage{Title: r.Title, Category: cmp.Or(r.Category, reading.Category()), Urgency: cmp.Or(r.Urgency, Routine), Status: Open}
	switch {
	case r.Hazard != "":
		t.Category, t.Urgency = fault.Safety, Emergency
		t.Title = capital(strings.ReplaceAll(r.Hazard, "_", " ")) + " emergency"
	case reading.Urgent() && t.Urgency == Routine:
		t.Urgency = Urgent
	}
	words := strings.Join(strings.Fields(r.Text), " ")
	if len(reading.Findings) > 0 && (r.Language != i18n.English || utf8.RuneCountInString(words) > longestTitle) {
		words = fault.Label(reading.Findings, i18n.English) // staff's pages are in English
	}
	t.Title = excerpt(cmp.Or(t.Title, capital(strings.TrimRight(words, ".! ")), words))
	return t
}
