package sample

import (
	"time"

	"innkeep/internal/i18n"
)

// A talk is what one guest types. The agent's side is not written down: it answers as it would anyone.
type talk struct {
	home     string // whose page they are on
	staying  bool   // they are that home's guest, and came by a stay link
	language i18n.Language
	says     []string
	answer   string        // from a person, some minutes later
	ago      time.Duration // of a recent talk
}

// everyday talks fill the past weeks, each at whichever home has a guest that day.
var everyday = []talk{
	{staying: true, says: []string{"What is the Wi-Fi password?", "Thanks!"}},
	{staying: true, says: []string{"Where do we take the rubbish?"}},
	{staying: true, says: []string{"What time is checkout?"}},
	{staying: true, language: "es", says: []string{"¿Cuál es la contraseña del wifi?"}},
	{staying: true, language: "de", says: []string{"Wo kann ich parken?"}},
	{staying: true, language: "fr", says: []string{"À quelle heure est le départ ?", "Merci"}},
	{staying: true, says: []string{"Can we check out late?"}, answer: "Nobody arrives that day, so you are welcome to stay until 13:00."},
	{says: []string{"Is there parking?"}},
	{says: []string{"Can I bring a dog?"}},
	{says: []string{"Is it free next weekend for 2?"}},
	{language: "it", says: []string{"È libera il prossimo weekend per 2?"}},
}

// recent talks leave work in the inbox, and questions for the owner.
var recent = []talk{
	{ago: 70 * time.Hour, home: "casa-buganvilla", says: []string{"Is there a piano in the house?"}},
	{ago: 50 * time.Hour, home: "giralda-rooftop", says: []string{"Is there a yoga mat in the flat?"}},
	{ago: 27 * time.Hour, home: "triana-riverside", says: []string{"Is there a gym nearby?"}},
	{ago: 22 * time.Hour, home: "casa-buganvilla", says: []string{"Is there a piano?"}},
	{ago: 5 * time.Hour, home: "cypress-hill-farmhouse", says: []string{"Is there a sauna?"}},
	{ago: 9 * time.Minute, home: "jordaan-gable-house", staying: true, language: "fr", says: []string{"Bonjour", "Pouvons-nous faire un check-in plus tôt ?"}},
	{ago: 3 * time.Minute, says: []string{"Florence for 14 nights from 3 May, 4 people", "Can I get a discount for such a long stay?"}},
}
