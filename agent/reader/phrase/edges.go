package phrase

import (
	"slices"
	"strings"
)

// edges lead on from a node, in order of word. Most nodes have one, for which a map would take ten times the memory.
type edges []edge

type edge struct {
	word string
	to   *node
}

func (e edges) search(word string) (int, bool) {
	return slices.BinarySearchFunc(e, word, func(one edge, word string) int { return strings.Compare(one.word, word) })
}

// follow returns the node that a word leads to, or nil.
func (e edges) follow(word string) *node {
	if i, found := e.search(word); found {
		return e[i].to
	}
	return nil
}

// ensure is like follow, but makes the node if need be.
func (e *edges) ensure(word string) *node {
	i, found := e.search(word)
	if !found {
		*e = slices.Insert(*e, i, edge{word, &node{}})
	}
	return (*e)[i].to
}
