package encoder

import "math"

// Similarity is the cosine of two unit vectors: 1 for the same meaning, about 0 for unrelated ones.
// It is 0 if either is missing.
func Similarity(a, b []float32) float64 {
	if len(a) != len(b) {
		return 0
	}
	var sum float32
	for i, value := range a {
		sum += value * b[i]
	}
	return float64(sum)
}

func scaleToUnit(vector []float32) {
	length := float32(math.Sqrt(Similarity(vector, vector)))
	for i := range vector {
		vector[i] /= length
	}
}
