package encoder

import (
	"os"
	"path/filepath"

	"innkeep/internal/encoder/bert"
	"innkeep/internal/encoder/hub"
	"innkeep/internal/encoder/sentencepiece"
)

const (
	modelName     = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
	modelRevision = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
	maxTokens     = 128 // as in training, start and end included
)

var (
	modelShape = bert.Shape{Layers: 12, Heads: 12, Width: Dimensions, Epsilon: 1e-12}

	weightsFile = hub.File{
		Repository: modelName, Revision: modelRevision, Name: "model.safetensors", Size: 470_641_600,
		SHA256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
	}
	vocabularyFile = hub.File{
		Repository: modelName, Revision: modelRevision, Name: "sentencepiece.bpe.model", Size: 5_069_051,
		SHA256: "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
	}
)

// The network numbers tokens as XLM-RoBERTa does: these, then each SentencePiece id plus one.
const (
	startToken   = 0
	endToken     = 2
	unknownToken = 3
)

type model struct {
	vocabulary *sentencepiece.Model
	network    *bert.Network
	folder     string
}

func openModel(library, folder string) (*model, error) {
	pieces, err := os.ReadFile(filepath.Clean(filepath.Join(folder, vocabularyFile.Name)))
	if err != nil {
		return nil, err
	}
	vocabulary, err := sentencepiece.Parse(pieces)
	if err != nil {
		return nil, err
	}
	network, err := bert.Open(library, filepath.Join(folder, weightsFile.Name), modelShape)
	if err != nil {
		return nil, err
	}
	return &model{vocabulary: vocabulary, network: network, folder: folder}, nil
}

func (m *model) tokens(text string) []int32 {
	tokens := []int32{startToken}
	for _, id := range m.vocabulary.Encode(text, maxTokens-2) {
		if id == sentencepiece.Unknown {
			tokens = append(tokens, unknownToken)
		} else {
			tokens = append(tokens, id+1)
		}
	}
	return append(tokens, endToken)
}

func (m *model) embed(text string) ([]float32, error) {
	vector, err := m.network.Run(m.tokens(text))
	if err != nil {
		return nil, err
	}
	scaleToUnit(vector)
	return vector, nil
}
