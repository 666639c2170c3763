package encoder

// Tokens exposes what the network is given for a text.
func (e *Encoder) Tokens(text string) []int32 { return e.model.tokens(text) }

// Graph exposes the ONNX file that is being run.
func (e *Encoder) Graph() []byte { return e.model.network.Graph() }

// Folder exposes where the weights are.
func (e *Encoder) Folder() string { return e.model.folder }
