//go:build !cgo

package bert

import "errors"

// Supported returns why this build cannot run a network, or nil if it can.
func Supported() error {
	return errors.New("this program was built without cgo, which ONNX Runtime needs")
}

type session struct{}

func openSession(string, []byte, string) (*session, error) { return nil, Supported() }
func (*session) run([]float32, int64) ([]float32, error)   { return nil, Supported() }
func (*session) close() error                              { return nil }
