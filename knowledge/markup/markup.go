// Package markup reads the Markdown that manuals are written in, and gives it back as plain text, passages or HTML.
//
// Nothing that an author writes can run or load anything: HTML in the text is shown as text, links keep only a few
// harmless schemes, and the only pictures are the manual's own photos.
package markup

import (
	"reflect"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown is CommonMark with tables and bare links. It has no parsers for HTML, so that a password such as
// "<sun>42" stays as it was typed, and keeps line breaks, since owners write lists of lines without marks.
var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignNone)),
		extension.Linkify,
	),
	goldmark.WithRendererOptions(html.WithHardWraps()),
)

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return reflect.TypeOf(p.Value) == reflect.TypeOf(unwanted) })
}

func parse(body string) (document ast.Node, source []byte) {
	source = []byte(keepMarksInWords(body))
	return markdown.Parser().Parse(text.NewReader(source)), source
}

// each visits the nodes under root, parents first.
func each(root ast.Node, visit func(ast.Node)) {
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		visit(child)
		each(child, visit)
	}
}
