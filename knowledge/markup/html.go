package markup

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

const photoScheme = "photo:"

var (
	photoReference = regexp.MustCompile(`\]\(` + photoScheme + `(\w+)\)`)
	harmlessLink   = regexp.MustCompile(`(?i)^(https?://|mailto:|tel:)`)
)

// Photo returns the Markdown that shows one of the manual's photos.
func Photo(key, description string) string {
	description = strings.ReplaceAll(Escape(strings.Join(strings.Fields(description), " ")), "]", `\]`)
	return "![" + description + "](" + photoScheme + key + ")"
}

// Photos lists the keys of the photos that a text shows.
func Photos(body string) []string {
	var keys []string
	for _, match := range photoReference.FindAllStringSubmatch(body, -1) {
		keys = append(keys, match[1])
	}
	return keys
}

// ShortenPhotoKeys cuts each photo's key to a few letters, for showing a text's source to a person.
func ShortenPhotoKeys(body string) string {
	return photoReference.ReplaceAllStringFunc(body, func(reference string) string {
		return fmt.Sprintf("](%.4s…)", Photos(reference)[0])
	})
}

// HTML renders a section's text. A photo's address is photoPath followed by its key; with no photoPath, a photo
// is shown as its description. Headings start at h3, below the section's title.
func HTML(body, photoPath string) string {
	document, source := parse(body)
	var refused []ast.Node
	each(document, func(node ast.Node) {
		if !makeSafe(node, source, photoPath) {
			refused = append(refused, node)
		}
	})
	for _, node := range refused {
		unwrap(node, source)
	}
	var page strings.Builder
	_ = markdown.Renderer().Render(&page, source, document) // a Builder cannot fail
	return page.String()
}

// makeSafe adjusts a node, and reports whether it may stay.
func makeSafe(node ast.Node, source []byte, photoPath string) bool {
	switch node := node.(type) {
	case *ast.Heading:
		node.Level = max(node.Level, 3)
	case *ast.Link:
		node.SetAttributeString("rel", []byte("noopener noreferrer"))
		return harmlessLink.Match(node.Destination)
	case *ast.AutoLink:
		node.SetAttributeString("rel", []byte("noopener noreferrer"))
		return node.AutoLinkType == ast.AutoLinkEmail || harmlessLink.Match(node.URL(source))
	case *ast.Image:
		keys := Photos("](" + string(node.Destination) + ")")
		if len(keys) == 0 || photoPath == "" {
			return false
		}
		node.Destination = []byte(photoPath + keys[0])
		node.SetAttributeString("loading", []byte("lazy"))
	}
	return true
}

// unwrap replaces a link or picture by its words.
func unwrap(node ast.Node, source []byte) {
	parent := node.Parent()
	if link, ok := node.(*ast.AutoLink); ok {
		parent.InsertBefore(parent, node, ast.NewString(link.Label(source)))
	}
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}
