package rank

// Evidence is what speaks for and against a passage. Each measure is between 0 and about 1.
// The same type holds the weight of each measure.
type Evidence struct {
	Base float64 `json:"base"` // always 1

	// Of the question alone, which bear on trust and not on order.
	NamesSubject float64 `json:"names_subject"`
	StrangeWords float64 `json:"strange_words"` // that name no topic and are nowhere in the manual

	// By meaning: cosines with the question.
	TitleMeaning    float64 `json:"title_meaning"`
	PassageMeaning  float64 `json:"passage_meaning"`
	SentenceMeaning float64 `json:"sentence_meaning"` // of the closest sentence
	BestMeaning     float64 `json:"best_meaning"`     // the greatest of those
	ForeignMeaning  float64 `json:"foreign_meaning"`  // the same, if the two languages differ

	// By words: what the title and passage have of the question, with rare terms counting for more.
	SubjectsFound   float64 `json:"subjects_found"`
	SubjectsInTitle float64 `json:"subjects_in_title"`
	NoSubjectFound  float64 `json:"no_subject_found"` // the question names subjects, and none is here
	AspectsFound    float64 `json:"aspects_found"`
	WordsFound      float64 `json:"words_found"` // of those that name no topic
	WordsMissed     float64 `json:"words_missed"`
	SameSpelling    float64 `json:"same_spelling"`
	InOneSentence   float64 `json:"in_one_sentence"`
	NothingFound    float64 `json:"nothing_found"`
	AllFound        float64 `json:"all_found"`

	// What the title, or the sentence that fits best, is about besides.
	OtherSubjects float64 `json:"other_subjects"`
	OtherAspects  float64 `json:"other_aspects"`
	Qualified     float64 `json:"qualified"`   // it narrows the subject to some people, as "accessible parking" does
	TitleAsked    float64 `json:"title_asked"` // the share of the title that the question has
}

// Measures lists the measures, in a fixed order.
func (e *Evidence) Measures() []*float64 {
	return []*float64{
		&e.Base, &e.NamesSubject, &e.StrangeWords,
		&e.TitleMeaning, &e.PassageMeaning, &e.SentenceMeaning, &e.BestMeaning, &e.ForeignMeaning,
		&e.SubjectsFound, &e.SubjectsInTitle, &e.NoSubjectFound, &e.AspectsFound,
		&e.WordsFound, &e.WordsMissed, &e.SameSpelling, &e.InOneSentence, &e.NothingFound, &e.AllFound,
		&e.OtherSubjects, &e.OtherAspects, &e.Qualified, &e.TitleAsked,
	}
}

// Dot returns the sum of the measures, each times its weight.
func (e *Evidence) Dot(weights *Evidence) (sum float64) {
	each := weights.Measures()
	for i, measure := range e.Measures() {
		sum += *measure * *each[i]
	}
	return sum
}
