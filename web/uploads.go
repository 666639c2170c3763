package web

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"innkeep/internal/problem"
)

// Upload is a file sent with a form.
type Upload struct {
	Name    string
	Content []byte
}

// ReadUploads returns the files chosen in a form's field, which may be none.
// Call it before FormValue, which would hide that the form was too large.
func ReadUploads(c echo.Context, field string) ([]Upload, error) {
	const inMemory = 1 << 20
	request := c.Request()
	if !isMultipart(request) {
		return nil, nil
	}
	if err := request.ParseMultipartForm(inMemory); err != nil {
		return nil, unreadable(err, "the upload")
	}
	var uploads []Upload
	for _, header := range request.MultipartForm.File[field] {
		file, err := header.Open()
		if err != nil {
			return nil, err
		}
		content := make([]byte, header.Size)
		_, err = io.ReadFull(file, content)
		if err = errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		uploads = append(uploads, Upload{header.Filename, content})
	}
	return uploads, nil
}

// ReadUpload is ReadUploads for a field that needs one file.
func ReadUpload(c echo.Context, field string) (Upload, error) {
	uploads, err := ReadUploads(c, field)
	if err != nil {
		return Upload{}, err
	}
	if len(uploads) == 0 {
		return Upload{}, problem.Invalid("choose a file first")
	}
	return uploads[0], nil
}

func isMultipart(r *http.Request) bool {
	return strings.HasPrefix(r.Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm)
}
