package bert

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
)

const (
	inputName  = "words"
	outputName = "output"
)

// graph writes the ONNX form of a network. Its methods add nodes and return the name of their result.
type graph struct {
	shape        Shape
	weights      *weights
	nodes        []message
	initializers []message
	err          error // the first weight that was missing
}

// buildGraph returns a model from one sequence's word embeddings to the mean of its final states.
// Taking one sequence at a time needs no padding or mask, and is as quick as a batch on a processor.
func buildGraph(shape Shape, w *weights) ([]byte, error) {
	g := &graph{shape: shape, weights: w}
	states := g.embeddings("embeddings")
	for layer := range shape.Layers {
		name := fmt.Sprintf("encoder.layer.%d", layer)
		states = g.feedForward(name, g.attention(name+".attention", states))
	}
	mean := g.node("ReduceMean", []string{states, g.ints(0)})
	g.nodes = append(g.nodes, nodeProto("Identity", []string{mean}, outputName, nil))
	return modelProto(g.nodes, g.initializers, matrixProto(inputName, shape.Width), matrixProto(outputName, shape.Width)), g.err
}

func (g *graph) embeddings(name string) string {
	length := g.node("Shape", []string{inputName}, intAttribute("end", 1))
	positions := g.node("Slice", []string{g.weight(name + ".position_embeddings.weight"), g.ints(0), length})
	firstSegment := g.node("Gather", []string{g.weight(name + ".token_type_embeddings.weight"), g.ints(0)})
	return g.addAndNormalise(name, g.node("Add", []string{inputName, firstSegment}), positions)
}

func (g *graph) attention(name, states string) string {
	headWidth := g.shape.Width / g.shape.Heads
	byHead := func(projection string, order ...int64) string {
		split := g.node("Reshape", []string{g.dense(name+".self."+projection, states), g.ints(-1, g.shape.Heads, headWidth)})
		return g.node("Transpose", []string{split}, intsAttribute("perm", order...))
	}
	scores := g.node("MatMul", []string{byHead("query", 1, 0, 2), byHead("key", 1, 2, 0)})
	scaled := g.node("Mul", []string{scores, g.float(float32(1 / math.Sqrt(float64(headWidth))))})
	mixed := g.node("MatMul", []string{g.node("Softmax", []string{scaled}), byHead("value", 1, 0, 2)})
	byToken := g.node("Transpose", []string{mixed}, intsAttribute("perm", 1, 0, 2))
	joined := g.node("Reshape", []string{byToken, g.ints(-1, g.shape.Width)})
	return g.addAndNormalise(name+".output", g.dense(name+".output.dense", joined), states)
}

func (g *graph) feedForward(name, states string) string {
	wide := g.node("Gelu", []string{g.dense(name+".intermediate.dense", states)})
	return g.addAndNormalise(name+".output", g.dense(name+".output.dense", wide), states)
}

func (g *graph) dense(name, input string) string {
	return g.node("Gemm", []string{input, g.weight(name + ".weight"), g.weight(name + ".bias")}, intAttribute("transB", 1))
}

func (g *graph) addAndNormalise(name, a, b string) string {
	inputs := []string{g.node("Add", []string{a, b}), g.weight(name + ".LayerNorm.weight"), g.weight(name + ".LayerNorm.bias")}
	return g.node("LayerNormalization", inputs, floatAttribute("epsilon", g.shape.Epsilon))
}

func (g *graph) node(operator string, inputs []string, attributes ...message) string {
	output := fmt.Sprintf("%s_%d", operator, len(g.nodes))
	g.nodes = append(g.nodes, nodeProto(operator, inputs, output, attributes))
	return output
}

func (g *graph) weight(name string) string {
	t, err := g.weights.find(name)
	g.err = cmp.Or(g.err, err)
	g.initializers = append(g.initializers, externalProto(name, filepath.Base(g.weights.file.Name()), t))
	return name
}

func (g *graph) ints(values ...int64) string {
	name := fmt.Sprintf("constant_%d", len(g.initializers))
	g.initializers = append(g.initializers, intsProto(name, values))
	return name
}

func (g *graph) float(value float32) string {
	name := fmt.Sprintf("constant_%d", len(g.initializers))
	g.initializers = append(g.initializers, floatProto(name, value))
	return name
}
