// Package doctor checks what an Innkeep depends on, and says how to mend each
// fault. It changes no record and sends no mail.
package doctor

import (
	"fmt"
	"io"
	"strings"
)

type verdict string

const (
	fine    verdict = "ok"
	warning verdict = "warn" // Innkeep works, less well than it could
	fault   verdict = "FAIL"
)

// Finding is the result of one check.
type Finding struct {
	verdict               verdict
	subject, fact, remedy string
}

// Report prints findings, and reports whether none is a fault.
func Report(w io.Writer, findings []Finding) (healthy bool) {
	const indent = "\n                "
	healthy = true
	for _, f := range findings {
		text := strings.TrimSpace(f.fact + "\n" + f.remedy)
		fmt.Fprintf(w, "%-5s %-9s %s\n", f.verdict, f.subject, strings.ReplaceAll(text, "\n", indent))
		healthy = healthy && f.verdict != fault
	}
	return healthy
}
