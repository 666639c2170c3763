package conda

import (
	"fmt"
	"os"
	"path/filepath"
)

// rootCache is outside root's home, which PostgreSQL's user may not enter.
const rootCache = "/var/cache/innkeep"

// CacheDir returns the folder for everything Innkeep downloads, and creates it:
// INNKEEP_CACHE if that is set, else "innkeep" in the user's cache folder.
func CacheDir() (string, error) {
	dir, err := cachePath()
	if err == nil {
		err = os.MkdirAll(dir, 0o755) //nolint:gosec // It holds only public downloads.
	}
	if err != nil {
		return "", fmt.Errorf("no cache folder (set INNKEEP_CACHE to one you may write to): %w", err)
	}
	return dir, nil
}

func cachePath() (string, error) {
	if dir := os.Getenv("INNKEEP_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	if os.Geteuid() == 0 {
		return rootCache, nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "innkeep"), err
}
