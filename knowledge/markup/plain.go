package markup

import (
	"bufio"
	"fmt"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"
	render "github.com/yuin/goldmark/renderer/html"
)

// Plain returns the words of a text without its marks, with a line for each paragraph, item and row.
func Plain(body string) string {
	document, source := parse(body)
	return strings.TrimSpace(plain(document, source))
}

func plain(node ast.Node, source []byte) string {
	switch node := node.(type) {
	case *ast.Text:
		return plainText(node, source)
	case *ast.AutoLink:
		return string(node.Label(source))
	case *ast.Link:
		if words, address := joined(node, source, ""), string(node.Destination); harmlessLink.MatchString(address) && !strings.HasSuffix(address, words) {
			return words + " (" + address + ")"
		}
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return strings.TrimRight(string(node.Lines().Value(source)), "\n")
	case *ast.ListItem:
		return bullet(node) + joined(node, source, "\n")
	case *table.TableRow, *table.TableHeader:
		return joined(node, source, " | ")
	}
	if node.HasChildren() && node.FirstChild().Type() == ast.TypeBlock {
		return joined(node, source, "\n")
	}
	return joined(node, source, "")
}

func joined(parent ast.Node, source []byte, separator string) string {
	var parts []string
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		if part := plain(child, source); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, separator)
}

func plainText(node *ast.Text, source []byte) string {
	text := string(node.Value(source))
	if !node.IsRaw() && strings.ContainsAny(text, `\&`) {
		// The HTML writer resolves escapes and entities in one pass, so the page and the plain text agree.
		var escaped strings.Builder
		buffer := bufio.NewWriter(&escaped)
		render.DefaultWriter.Write(buffer, []byte(text))
		_ = buffer.Flush() // a Builder cannot fail
		text = html.UnescapeString(escaped.String())
	}
	if node.SoftLineBreak() || node.HardLineBreak() {
		return text + "\n"
	}
	return text
}

func bullet(item *ast.ListItem) string {
	list, ok := item.Parent().(*ast.List)
	if !ok || !list.IsOrdered() {
		return "• "
	}
	number := list.Start
	for earlier := item.PreviousSibling(); earlier != nil; earlier = earlier.PreviousSibling() {
		number++
	}
	return fmt.Sprintf("%d. ", number)
}
