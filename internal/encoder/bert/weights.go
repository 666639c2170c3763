package bert

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

const floatSize = 4

// weights is an open safetensors file.
type weights struct {
	file    *os.File
	tensors map[string]tensor
}

// tensor says where an array lies in the file.
type tensor struct {
	Type    string   `json:"dtype"`
	Shape   []int64  `json:"shape"`
	Offsets [2]int64 `json:"data_offsets"` // from the start of the file, once the header has been read
}

func openWeights(path string) (*weights, error) {
	// ONNX Runtime refuses external data behind a link that leaves the model's folder, as a Hugging Face cache's do.
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	tensors, err := readHeader(file)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s is not a safetensors file: %w", path, err), file.Close())
	}
	return &weights{file: file, tensors: tensors}, nil
}

func readHeader(file io.Reader) (map[string]tensor, error) {
	const largestHeader = 1 << 20
	var size int64
	if err := binary.Read(file, binary.LittleEndian, &size); err != nil {
		return nil, err
	}
	var tensors map[string]tensor
	if err := json.NewDecoder(io.LimitReader(file, min(size, largestHeader))).Decode(&tensors); err != nil {
		return nil, err
	}
	start := int64(binary.Size(size)) + size
	for name, t := range tensors {
		t.Offsets = [2]int64{start + t.Offsets[0], start + t.Offsets[1]}
		tensors[name] = t
	}
	return tensors, nil
}

func (w *weights) find(name string) (tensor, error) {
	t := w.tensors[name]
	if t.Type != "F32" || len(t.Shape) == 0 {
		return tensor{}, fmt.Errorf("%s has no float32 tensor %q", w.file.Name(), name)
	}
	return t, nil
}

// rows reads the given rows of a matrix. Reading them, instead of mapping the matrix, keeps a 384 MB vocabulary out
// of the process's memory however many different words it meets.
func (w *weights) rows(matrix tensor, ids []int32) ([]float32, error) {
	width := matrix.Shape[len(matrix.Shape)-1]
	values := make([]float32, int64(len(ids))*width)
	raw := make([]byte, width*floatSize)
	for i, id := range ids {
		if id < 0 || int64(id) >= matrix.Shape[0] {
			return nil, fmt.Errorf("token %d is outside the vocabulary", id)
		}
		if _, err := w.file.ReadAt(raw, matrix.Offsets[0]+int64(id)*width*floatSize); err != nil {
			return nil, err
		}
		if _, err := binary.Decode(raw, binary.LittleEndian, values[int64(i)*width:][:width]); err != nil {
			return nil, err
		}
	}
	return values, nil
}
