package lexicon

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"sync"
)

// rulesEdition must grow when a change to the code reads the same words differently.
const rulesEdition = 1

// Edition names the present words and rules. Terms that were stored under another must be read again.
func Edition() string { return edition() }

var edition = sync.OnceValue(func() string {
	var sum uint32
	names, _ := fs.Glob(files, "words/*.yaml")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		sum = crc32.Update(sum, crc32.IEEETable, text)
	}
	return fmt.Sprintf("%d-%08x", rulesEdition, sum)
})
