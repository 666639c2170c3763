package document

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"innkeep/internal/problem"
	"innkeep/knowledge"
)

const (
	maxPages       = 300
	pdfTimeout     = 45 * time.Second
	pdfMemoryPages = 512 << 20 / (64 << 10) // 512 MB, in WebAssembly's pages
)

var errBrokenPDF = problem.Invalid("the PDF is broken or was cut off; export it again")

// pdfReaders runs PDFium as WebAssembly, with no files and bounded memory, so that no PDF can harm the server.
// It is compiled when the first PDF arrives.
var pdfReaders = sync.OnceValues(func() (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		MaxTotal: 2, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().WithMemoryLimitPages(pdfMemoryPages).WithCloseOnContextDone(true).
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling),
	})
})

func (d *Document) fromPDF(ctx context.Context, data []byte) (string, error) {
	pool, err := pdfReaders()
	if err != nil {
		return "", fmt.Errorf("start the PDF reader: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, pdfTimeout)
	defer cancel()
	reader, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return "", problem.Unavailable("other PDFs are being read; try again in a minute")
	}
	spare := context.AfterFunc(ctx, func() { _ = reader.Kill() })
	pages, err := readPages(reader, data)
	if !spare() {
		return "", problem.TooLarge("the PDF took too long to read; send it in parts, or as .docx")
	}
	_ = reader.Close() // its memory is dropped whatever it answers
	if err != nil {
		return "", err
	}
	blank := 0
	for _, page := range pages {
		if len(page) == 0 {
			blank++
		}
	}
	paragraphs := joinLines(withoutMargins(pages))
	if len(paragraphs) == 0 {
		return "", problem.Invalid("the PDF has no text, so it is probably scanned; run it through text recognition (OCR), or send the document that it was made from")
	} else if blank > 0 {
		d.note("%d of the %d pages had no text. If they are scanned, type them in the editor.", blank, len(pages))
	}
	return compose(paragraphs), nil
}

func readPages(reader pdfium.Pdfium, data []byte) ([][]printedLine, error) {
	opened, err := reader.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return nil, problem.Invalid("the PDF is encrypted; save a copy with no password")
	} else if err != nil {
		return nil, errBrokenPDF
	}
	size, err := reader.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil || size.PageCount == 0 {
		return nil, errBrokenPDF
	} else if size.PageCount > maxPages {
		return nil, problem.TooLarge("the PDF has %d pages, and the limit is %d", size.PageCount, maxPages)
	}
	pages := make([][]printedLine, size.PageCount)
	letters := 0
	for i := range pages {
		page := requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document, Index: i}}
		count, err := countLetters(reader, page)
		if err != nil {
			return nil, errBrokenPDF
		} else if letters += count; letters > knowledge.MaxManual {
			return nil, errTooLong
		}
		text, err := reader.GetPageTextStructured(&requests.GetPageTextStructured{
			Page: page, Mode: requests.GetPageTextStructuredModeChars, CollectFontInformation: true,
		})
		if err != nil {
			return nil, errBrokenPDF
		}
		pages[i] = linesOf(text.Chars)
	}
	return pages, nil
}

// countLetters measures a page inside the sandbox, before any of it is copied out.
func countLetters(reader pdfium.Pdfium, page requests.Page) (int, error) {
	text, err := reader.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: page})
	if err != nil {
		return 0, err
	}
	letters, err := reader.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text.TextPage})
	if err != nil {
		return 0, err
	}
	_, err = reader.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text.TextPage})
	return letters.Count, err
}
