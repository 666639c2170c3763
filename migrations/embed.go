// Package migrations holds the schema as numbered goose files. A file may refer
// only to lower numbers, and is never edited once it has been released.
package migrations

import "embed"

// Files are the migrations, each named NNN_subject.sql.
//
//go:embed *.sql
var Files embed.FS
