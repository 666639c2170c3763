package private

import (
	"context"
	"os"
)

// Discard deletes the database in dir, and nothing else there. A folder in use is refused.
func Discard(ctx context.Context, dir string) error {
	s := &Server{folder: folder(dir)}
	lock, err := s.folder.claim(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	password, _ := os.ReadFile(s.folder.passwordFile()) // With none, no server of ours is running.
	s.password = string(password)
	if err := s.stopLeftover(ctx); err != nil {
		return err
	}
	return os.RemoveAll(s.folder.cluster())
}
