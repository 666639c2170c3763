package pgtest

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"sync"

	"github.com/gofrs/flock"

	"innkeep/internal/postgres"
	"innkeep/migrations"
)

// migratedTemplate returns the name of a database that has exactly this
// program's migrations. Checkouts with different ones have different templates.
var migratedTemplate = sync.OnceValues(func() (string, error) {
	s, err := sharedServer()
	if err != nil {
		return "", err
	}
	name, err := templateName(migrations.Files)
	if err != nil {
		return "", err
	}
	lock := flock.New(inHome("template.lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()
	return name, s.ensureTemplate(context.Background(), name)
})

func templateName(files fs.FS) (string, error) {
	names, err := fs.Glob(files, "*.sql")
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(sum, "%s\x00%s\x00", name, text)
	}
	return fmt.Sprintf("template_%x", sum.Sum(nil)[:8]), nil
}

// ensureTemplate names the template only once it is complete.
func (s *server) ensureTemplate(ctx context.Context, name string) error {
	var exists bool
	err := s.admin.GetContext(ctx, &exists, `SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)`, name)
	if err != nil || exists {
		return err
	}
	draft := newName()
	if err := s.create(ctx, draft, "template0"); err != nil {
		return err
	}
	if err := postgres.Migrate(ctx, s.address(draft), migrations.Files); err != nil {
		return err
	}
	_, err = s.admin.ExecContext(ctx, "ALTER DATABASE "+draft+" RENAME TO "+name)
	return err
}
