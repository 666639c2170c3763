//go:build cgo

package bert

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	ort "github.com/yalue/onnxruntime_go"
)

// Supported returns why this build cannot run a network, or nil if it can.
func Supported() error { return nil }

type session struct {
	ort *ort.DynamicAdvancedSession
}

// starting guards ONNX Runtime's environment, of which a process has one.
var starting sync.Mutex

func startRuntime(library string) error {
	starting.Lock()
	defer starting.Unlock()
	if ort.IsInitialized() {
		return nil
	}
	ort.SetSharedLibraryPath(library)
	if err := ort.InitializeEnvironment(ort.WithLogLevelError()); err != nil {
		return fmt.Errorf("starting ONNX Runtime: %w", err)
	}
	return ort.DisableTelemetry()
}

func openSession(library string, graph []byte, weightsFolder string) (_ *session, err error) {
	if err := startRuntime(library); err != nil {
		return nil, err
	}
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, options.Destroy()) }()
	err = errors.Join(
		options.SetIntraOpNumThreads(1),
		options.SetMemPattern(false), // it would keep a plan for every length of text
		options.AddSessionConfigEntry("session.model_external_initializers_file_folder_path", weightsFolder),
	)
	if err != nil {
		return nil, err
	}
	opened, err := ort.NewDynamicAdvancedSessionWithONNXData(graph, []string{inputName}, []string{outputName}, options)
	if err != nil {
		return nil, fmt.Errorf("loading the network: %w", err)
	}
	return &session{ort: opened}, nil
}

func (s *session) run(words []float32, width int64) ([]float32, error) {
	input, err := ort.NewTensor(ort.NewShape(int64(len(words))/width, width), words)
	if err != nil {
		return nil, err
	}
	outputs := []ort.Value{nil}
	if err := errors.Join(s.ort.Run([]ort.Value{input}, outputs), input.Destroy()); err != nil {
		return nil, fmt.Errorf("running the network: %w", err)
	}
	values := slices.Clone(outputs[0].(*ort.Tensor[float32]).GetData()) //nolint:forcetypeassert // buildGraph declares it so
	return values, outputs[0].Destroy()
}

func (s *session) close() error { return s.ort.Destroy() }
