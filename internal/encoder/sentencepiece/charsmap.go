package sentencepiece

import (
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf8"
)

// charsMap is a model's precompiled normalisation: a Darts double-array trie from source text to an offset into
// NUL-terminated replacements. The zero value changes nothing.
type charsMap struct {
	trie         []unit
	replacements string
}

// unit is a node of the trie, packed as darts-clone packs it.
type unit uint32

func (u unit) hasLeaf() bool  { return u>>8&1 == 1 }
func (u unit) value() int     { return int(u & (1<<31 - 1)) }
func (u unit) label() uint32  { return uint32(u) & (1<<31 | 0xff) }
func (u unit) offset() uint32 { return uint32(u) >> 10 << (uint32(u) & (1 << 9) >> 6) }

func parseCharsMap(blob []byte) (charsMap, error) {
	const unitSize = 4
	if len(blob) < unitSize || int(binary.LittleEndian.Uint32(blob)) > len(blob)-unitSize {
		return charsMap{}, errors.New("its normalisation rules are cut short")
	}
	size, blob := int(binary.LittleEndian.Uint32(blob)), blob[unitSize:]
	trie := make([]unit, size/unitSize)
	for i := range trie {
		trie[i] = unit(binary.LittleEndian.Uint32(blob[i*unitSize:]))
	}
	return charsMap{trie: trie, replacements: string(blob[size:])}, nil
}

func (c charsMap) normalise(text string) string {
	var normal strings.Builder
	normal.Grow(len(text))
	for text != "" {
		replacement, size := c.longestRule(text)
		if size == 0 {
			var r rune
			r, size = utf8.DecodeRuneInString(text)
			normal.WriteRune(r)
		}
		normal.WriteString(replacement)
		text = text[size:]
	}
	return normal.String()
}

// longestRule finds the longest prefix of text that has a replacement. size is 0 if there is none.
func (c charsMap) longestRule(text string) (replacement string, size int) {
	position := c.at(0).offset()
	for i := 0; i < len(text) && text[i] != 0; i++ {
		position ^= uint32(text[i])
		node := c.at(position)
		if node.label() != uint32(text[i]) {
			break
		}
		position ^= node.offset()
		if start := c.at(position).value(); node.hasLeaf() && start < len(c.replacements) {
			replacement, _, _ = strings.Cut(c.replacements[start:], "\x00")
			size = i + 1
		}
	}
	return replacement, size
}

func (c charsMap) at(position uint32) unit {
	if int(position) >= len(c.trie) {
		return 0
	}
	return c.trie[position]
}
