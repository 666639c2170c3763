package main

import (
	"math"

	"innkeep/knowledge/rank"
)

const (
	steps    = 600
	stride   = 0.15
	momentum = 0.9
	decay    = 1e-4 // pulls towards zero the weights that the examples do not need
)

// fit maximises the likelihood of the right answers, where each question chooses among its manual's passages and
// "none", whose score is 0. A file counts by the square root of its size, so that no corpus drowns the others.
func fit(files [][]trial) (weights rank.Evidence) {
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
				t.addSlope(slope, weights, 1/math.Sqrt(float64(len(trials)))/total)
			}
		}
		for i, weight := range each { // Adam, slowing to a stop
			slope[i] -= decay * *weight
			speed[i] = momentum*speed[i] + (1-momentum)*slope[i]
			spread[i] = 0.99*spread[i] + 0.01*slope[i]*slope[i]
			*weight += stride * (1 - float64(step)/steps) * speed[i] / (math.Sqrt(spread[i]) + 1e-9)
		}
	}
	for _, weight := range each {
		*weight = math.Round(*weight*100) / 100
	}
	return weights
}

// addSlope adds the gradient of the log of the chance that the trial is answered rightly.
func (t trial) addSlope(slope []float64, weights rank.Evidence, share float64) {
	odds := make([]float64, len(t.matches))
	all, right := 1.0, 0.0
	for i := range t.matches {
		odds[i] = math.Exp(t.matches[i].Evidence.Dot(&weights))
		if all += odds[i]; t.isRight(t.matches[i]) {
			right += odds[i]
		}
	}
	for i := range t.matches {
		pull := -odds[i] / all
		if t.isRight(t.matches[i]) {
			pull += odds[i] / right
		}
		for j, measure := range t.matches[i].Evidence.Measures() {
			slope[j] += share * pull * *measure
		}
	}
}
