package main

import (
	"math"

	"innkeep/knowledge/rank"
)

const (
	steps    = 400
	stride   = 0.2
	momentum = 0.9
	decay    = 2e-4 // pulls towards zero the weights that the examples do not need
)

// The direction in which each measure may count. Without these, measures that overlap take opposite weights, which fit
// the examples and fail on other manuals. A measure that is left out does not count.
var (
	orderSigns = rank.Evidence{
		TitleMeaning: 1, PassageMeaning: 1, SentenceMeaning: 1, BestMeaning: 1,
		SubjectsFound: 1, SubjectsInTitle: 1, AspectsFound: 1, WordsFound: 1, SameSpelling: 1, InOneSentence: 1, AllFound: 1, TitleAsked: 1,
		NoSubjectFound: -1, NothingFound: -1, OtherSubjects: -1, OtherAspects: -1, Qualified: -1,
	}
	trustSigns = rank.Evidence{
		TitleMeaning: 1, PassageMeaning: 1, SentenceMeaning: 1, BestMeaning: 1, ForeignMeaning: 1, NamesSubject: 1,
		SubjectsFound: 1, SubjectsInTitle: 1, AspectsFound: 1, WordsFound: 1, SameSpelling: 1, InOneSentence: 1, AllFound: 1, TitleAsked: 1,
		Base: -1, StrangeWords: -1, NoSubjectFound: -1, NothingFound: -1, WordsMissed: -1,
	}
)

// fit first learns to put a right passage on top, and then when to trust the passage on top.
func fit(files [][]trial) (model rank.Model) {
	model.Order = climb(files, orderSigns, trial.addOrderSlope)
	tops := make([][]trial, len(files))
	for i, trials := range files {
		for _, t := range trials {
			// A manual often says a thing twice while the label names one place, so a wrong top teaches nothing.
			if best := t.best(&model); len(t.answers) == 0 || t.isRight(best) {
				t.matches = []rank.Match{best}
				tops[i] = append(tops[i], t)
			}
		}
	}
	model.Trust = climb(tops, trustSigns, trial.addTrustSlope)
	return model
}

// climb maximises a log-likelihood with Adam. A file counts by the square root of its size, so that no corpus drowns
// the others.
func climb(files [][]trial, signs rank.Evidence, addSlope func(t trial, slope []float64, weights *rank.Evidence, share float64)) (weights rank.Evidence) {
	total := 0.0
	for _, trials := range files {
		total += math.Sqrt(float64(len(trials)))
	}
	each := weights.Measures()
	speed, spread := make([]float64, len(each)), make([]float64, len(each))
	for step := range steps {
		slope := make([]float64, len(each))
		for _, trials := range files {
			for _, t := range trials {
				addSlope(t, slope, &weights, 1/math.Sqrt(float64(len(trials)))/total)
			}
		}
		for i, weight := range each {
			slope[i] -= decay * *weight
			speed[i] = momentum*speed[i] + (1-momentum)*slope[i]
			spread[i] = 0.99*spread[i] + 0.01*slope[i]*slope[i]
			*weight += stride * (1 - float64(step)/steps) * speed[i] / (math.Sqrt(spread[i]) + 1e-6)
			if sign := *signs.Measures()[i]; sign*(*weight) <= 0 {
				*weight = 0
			}
		}
	}
	for _, weight := range each {
		*weight = math.Round(*weight*100) / 100
	}
	return weights
}

// addOrderSlope is for the chance that a softmax over the passages picks a right one.
func (t trial) addOrderSlope(slope []float64, weights *rank.Evidence, share float64) {
	if len(t.answers) == 0 {
		return
	}
	odds := make([]float64, len(t.matches))
	var all, right float64
	for i := range t.matches {
		odds[i] = math.Exp(t.matches[i].Evidence.Dot(weights))
		all += odds[i]
		if t.isRight(t.matches[i]) {
			right += odds[i]
		}
	}
	for i := range t.matches {
		pull := -odds[i] / all
		if t.isRight(t.matches[i]) {
			pull += odds[i] / right
		}
		addScaled(slope, &t.matches[i].Evidence, share*pull)
	}
}

// addTrustSlope is for a logistic regression on whether the trial's one match answers.
func (t trial) addTrustSlope(slope []float64, weights *rank.Evidence, share float64) {
	pull := -1 / (1 + math.Exp(-t.matches[0].Evidence.Dot(weights)))
	if len(t.answers) > 0 {
		pull++
	}
	addScaled(slope, &t.matches[0].Evidence, share*pull)
}

func addScaled(slope []float64, evidence *rank.Evidence, scale float64) {
	for i, measure := range evidence.Measures() {
		slope[i] += scale * *measure
	}
}
