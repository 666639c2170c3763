package document

import (
	"bytes"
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
	pdfTimeout     = 90 * time.Second
	pdfMemoryPages = 512 << 20 / (64 << 10) // 512 MB, in WebAssembly's pages
)

var errBrokenPDF = problem.Invalid("the PDF is broken or was cut off; export it again")

// pdfReaders runs PDFium as WebAssembly, with no files and bounded memory, so that no PDF can harm the server.
// It is interpreted, because compiling it takes longer than reading a manual does.
var pdfReaders = sync.OnceValues(func() (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		MaxTotal: 2, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfigInterpreter().WithMemoryLimitPages(pdfMemoryPages).WithCloseOnContextDone(true).
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling),
	})
})

func (d *Document) fromPDF(ctx context.Context, data []byte) (string, error) {
	if !bytes.Contains(data, []byte("%%EOF")) { // PDFium would quietly read as much as there is
		return "", errBrokenPDF
	}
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
	callOff := context.AfterFunc(ctx, func() { _ = reader.Kill() })
	pages, err := readPages(reader, data)
	if !callOff() { // the reader has been killed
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
	budget := knowledge.MaxManual
	for i := range pages {
		page, err := loadPage(reader, requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document, Index: i}})
		if err != nil {
			return nil, errBrokenPDF
		}
		budget -= page.letters
		if budget < 0 {
			return nil, errTooLong
		}
		if pages[i], err = page.lines(); err != nil {
			return nil, errBrokenPDF
		}
	}
	return pages, nil
}
