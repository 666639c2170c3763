// Package hub fetches model files from Hugging Face or a mirror of it.
//
// Every file is pinned by checksum, and appears under its name only once it is whole and verified, so several
// processes can share one folder.
package hub

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	defaultEndpoint = "https://huggingface.co"
	patience        = 5 * time.Minute // how long a download may go without a byte
	lockPoll        = 100 * time.Millisecond
)

// File is one file of a model at a fixed revision.
type File struct {
	Repository, Revision, Name string
	Size                       int64
	SHA256                     string
}

// Client downloads files.
type Client struct {
	// Endpoint is a mirror's address, or empty for Hugging Face itself.
	Endpoint string
	// Progress, if set, is told how many of a file's bytes have arrived.
	Progress func(file File, arrived int64)
}

// Fetch puts a file in folder, unless it is there already or another process puts it there meanwhile.
func (c Client) Fetch(ctx context.Context, file File, folder string) error {
	path := filepath.Join(folder, file.Name)
	if file.isAt(path) {
		return nil
	}
	if err := os.MkdirAll(folder, 0o755); err != nil { //nolint:gosec // a public model
		return err
	}
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return err
	}
	defer lock.Close()
	if file.isAt(path) {
		return nil
	}
	partial, err := os.Create(filepath.Clean(path + ".partial"))
	if err != nil {
		return err
	}
	if err := errors.Join(c.download(ctx, file, partial), partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("downloading %s of %s: %w", file.Name, file.Repository, errors.Join(err, os.Remove(partial.Name())))
	}
	return os.Rename(partial.Name(), path)
}

func (f File) isAt(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == f.Size
}

func (c Client) download(ctx context.Context, file File, to io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(patience, func() { cancel(errors.New("the download stalled")) })
	defer stalled.Stop()
	body, err := c.open(ctx, file)
	if err != nil {
		return err
	}
	defer body.Close()
	var arrived int64
	watch := writerFunc(func(chunk []byte) {
		stalled.Reset(patience)
		arrived += int64(len(chunk))
		if c.Progress != nil {
			c.Progress(file, arrived)
		}
	})
	return file.check(io.TeeReader(body, io.MultiWriter(to, watch)))
}

func (c Client) open(ctx context.Context, file File) (io.ReadCloser, error) {
	address, err := url.JoinPath(cmp.Or(c.Endpoint, defaultEndpoint), file.Repository, "resolve", file.Revision, file.Name)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("%s answered %s", request.URL.Host, response.Status), response.Body.Close())
	}
	return response.Body, nil
}

// Verify checks a copy of the file that someone put in folder.
func (f File) Verify(folder string) error {
	copied, err := os.Open(filepath.Clean(filepath.Join(folder, f.Name)))
	if err != nil {
		return err
	}
	if err := errors.Join(f.check(copied), copied.Close()); err != nil {
		return fmt.Errorf("%s: %w", copied.Name(), err)
	}
	return nil
}

func (f File) check(contents io.Reader) error {
	digest := sha256.New()
	if _, err := io.Copy(digest, io.LimitReader(contents, f.Size+1)); err != nil {
		return err
	}
	if got := hex.EncodeToString(digest.Sum(nil)); got != f.SHA256 {
		return fmt.Errorf("its SHA-256 is %s, not the expected %s", got, f.SHA256)
	}
	return nil
}

type writerFunc func([]byte)

func (w writerFunc) Write(chunk []byte) (int, error) {
	w(chunk)
	return len(chunk), nil
}
