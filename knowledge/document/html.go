package document

import (
	"regexp"
	"slices"
	"strings"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"

	"innkeep/internal/problem"
)

var (
	pageStart     = regexp.MustCompile(`(?is)^\s*(?:<\?xml.*?>\s*|<!--.*?-->\s*)*<(?:!doctype\s+html|html|head|body)[\s>]`)
	fragmentStart = regexp.MustCompile(`(?is)^\s*(?:<!--.*?-->\s*)*<(?:h[1-6]|p|div|meta|title|style|section|article|main|header|table|ul)[\s>]`)
	hiddenStyle   = regexp.MustCompile(`display\s*:\s*none`)

	notContent = []string{"head", "script", "style", "nav", "template", "svg", "iframe", "object", "button", "select", "img"}
)

func isHTML(text string) bool {
	start := text[:min(len(text), 4096)]
	return pageStart.MatchString(start) || fragmentStart.MatchString(start) && !strings.Contains(text, "\n## ")
}

func (d *Document) fromHTML(text string) (string, error) {
	page, err := html.Parse(strings.NewReader(text))
	if err != nil {
		return "", problem.Invalid("the HTML is broken: %w", err)
	}
	if size, pictures := keepContent(page); size > maxText {
		return "", errTooLong
	} else if pictures > 0 {
		d.notePictures()
	}
	converted, err := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(),
		commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false)),
		table.NewTablePlugin(table.WithHeaderPromotion(true)),
	)).ConvertNode(page)
	if err != nil {
		return "", problem.Invalid("the HTML is broken: %w", err)
	}
	markdown := tidy(string(converted))
	lines := readLines(markdown)
	if slices.ContainsFunc(lines, func(l line) bool { return l.level > 1 }) || sectionLevel(lines, HTML) == 1 {
		return markdown, nil
	}
	// The page marks at most its own title, so its headings must be told by their look.
	return compose(paragraphsOf(markdown, false)), nil
}

// keepContent removes what a reader of the page would not take for its text. It returns the size of what is left,
// with a few bytes for each element, and the number of pictures removed.
func keepContent(parent *html.Node) (size, pictures int) {
	for _, node := range slices.Collect(parent.ChildNodes()) {
		if node.Type == html.CommentNode || node.Type == html.ElementNode && isHidden(node) {
			if node.Data == "img" {
				pictures++
			}
			parent.RemoveChild(node)
			continue
		}
		// A table's spans would be written out as that many cells.
		node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool { return strings.HasSuffix(a.Key, "span") && len(a.Val) > 1 })
		inner, innerPictures := keepContent(node)
		size, pictures = size+len(node.Data)+inner, pictures+innerPictures
	}
	return size, pictures
}

func isHidden(element *html.Node) bool {
	return slices.Contains(notContent, element.Data) || slices.ContainsFunc(element.Attr, func(a html.Attribute) bool {
		return a.Key == "hidden" || a.Key == "style" && hiddenStyle.MatchString(a.Val)
	})
}
