package encoder

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"

	"innkeep/internal/conda"
	"innkeep/internal/encoder/bert"
	"innkeep/internal/encoder/hub"
)

// onnxRuntime must be the version that github.com/yalue/onnxruntime_go was generated for.
var onnxRuntime = conda.Environment{Name: "onnxruntime", Packages: []string{"onnxruntime-cpp=1.24.2=*cpu"}}

// Config says where the runtime and the model come from. The zero value downloads both into the cache folder.
type Config struct {
	ModelFolder string // holds model.safetensors and sentencepiece.bpe.model
	Library     string // path of ONNX Runtime's shared library
	Endpoint    string // a mirror of Hugging Face
}

// ConfigFromEnvironment reads INNKEEP_ENCODER_MODEL, INNKEEP_ENCODER_RUNTIME and HF_ENDPOINT.
func ConfigFromEnvironment() Config {
	return Config{
		ModelFolder: os.Getenv("INNKEEP_ENCODER_MODEL"),
		Library:     os.Getenv("INNKEEP_ENCODER_RUNTIME"),
		Endpoint:    os.Getenv("HF_ENDPOINT"),
	}
}

func (e *Encoder) load(ctx context.Context, config Config) {
	defer close(e.settled)
	loaded, err := e.fetchAndOpen(ctx, config)
	if err != nil {
		e.status.Store(&Status{State: Absent, Reason: err.Error()})
		if ctx.Err() == nil {
			slog.WarnContext(ctx, "the sentence encoder is absent, so guests' words are matched instead of their meaning", "reason", err)
		}
		return
	}
	e.inUse.Lock()
	e.model = loaded
	e.inUse.Unlock()
	e.status.Store(&Status{State: Ready})
}

func (e *Encoder) fetchAndOpen(ctx context.Context, config Config) (*model, error) {
	if err := bert.Supported(); err != nil {
		return nil, err
	}
	library, err := e.findLibrary(ctx, config)
	if err != nil {
		return nil, err
	}
	folder, err := e.findModel(ctx, config)
	if err != nil {
		return nil, err
	}
	e.status.Store(&Status{State: Loading, Reason: "loading the model"})
	return openModel(library, folder)
}

func (e *Encoder) findLibrary(ctx context.Context, config Config) (string, error) {
	if config.Library != "" {
		return config.Library, nil
	}
	if _, installed := onnxRuntime.Installed(); !installed {
		e.report(ctx, "installing ONNX Runtime from conda-forge")
	}
	prefix, err := onnxRuntime.Install(ctx, io.Discard)
	if runtime.GOOS == "darwin" {
		return filepath.Join(prefix, "lib", "libonnxruntime.dylib"), err
	}
	return filepath.Join(prefix, "lib", "libonnxruntime.so"), err
}

func (e *Encoder) findModel(ctx context.Context, config Config) (folder string, err error) {
	if folder = config.ModelFolder; folder != "" {
		return folder, errors.Join(vocabularyFile.Verify(folder), weightsFile.Verify(folder))
	}
	cache, err := conda.CacheDir()
	if err != nil {
		return "", err
	}
	folder = filepath.Join(cache, "encoder-"+modelRevision[:8])
	client := hub.Client{Endpoint: config.Endpoint}
	if err := client.Fetch(ctx, vocabularyFile, folder); err != nil {
		return "", err
	}
	client.Progress = func(file hub.File, arrived int64) {
		tenths := 10 * arrived / file.Size // so that the log has ten lines, not a hundred
		e.report(ctx, fmt.Sprintf("downloading the model: %d%% of %d MB", 10*tenths, file.Size/1e6))
	}
	return folder, client.Fetch(ctx, weightsFile, folder)
}

// report shows and logs a slow step of the first start, once.
func (e *Encoder) report(ctx context.Context, step string) {
	if e.status.Swap(&Status{State: Loading, Reason: step}).Reason != step {
		slog.InfoContext(ctx, "preparing the sentence encoder", "step", step)
	}
}
