// Package bert runs a BERT network on ONNX Runtime, straight from its publisher's safetensors file.
//
// The ONNX graph is written in memory and points into that file, so nothing is converted or copied on disk.
// A Network is safe for concurrent use, and each run takes one thread.
package bert

import (
	"errors"
	"path/filepath"
)

// Shape is the part of a network's configuration that its graph depends on.
type Shape struct {
	Layers  int
	Heads   int64
	Width   int64
	Epsilon float32 // of layer normalisation
}

// Network is a loaded model.
type Network struct {
	shape   Shape
	weights *weights
	words   tensor
	graph   []byte
	session *session
}

// Open loads the weights at path into the ONNX Runtime whose shared library is at library.
func Open(library, path string, shape Shape) (*Network, error) {
	w, err := openWeights(path)
	if err != nil {
		return nil, err
	}
	n := &Network{shape: shape, weights: w}
	if err := n.start(library); err != nil {
		return nil, errors.Join(err, w.file.Close())
	}
	return n, nil
}

func (n *Network) start(library string) (err error) {
	if n.words, err = n.weights.find("embeddings.word_embeddings.weight"); err != nil {
		return err
	}
	if n.graph, err = buildGraph(n.shape, n.weights); err != nil {
		return err
	}
	n.session, err = openSession(library, n.graph, filepath.Dir(n.weights.file.Name()))
	return err
}

// Run returns the mean of the final states of a sequence of tokens.
func (n *Network) Run(tokens []int32) ([]float32, error) {
	words, err := n.weights.rows(n.words, tokens)
	if err != nil {
		return nil, err
	}
	return n.session.run(words, n.shape.Width)
}

// Graph is the network as an ONNX file, for other programs to run. It must be saved beside the weights.
func (n *Network) Graph() []byte { return n.graph }

// Close frees the network. No run may be in progress.
func (n *Network) Close() error {
	return errors.Join(n.session.close(), n.weights.file.Close())
}
