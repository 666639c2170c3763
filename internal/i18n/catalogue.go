package i18n

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

// Catalogue holds one package's messages in every language.
type Catalogue struct {
	messages   map[Language]map[string]*goi18n.Message
	localizers map[Language]*goi18n.Localizer
}

// MustLoad reads the files messages/AREA.LANGUAGE.yaml, and panics if one is malformed.
// Nested keys join with dots, and a key with the children "one" and "other" is a plural.
func MustLoad(files fs.FS) *Catalogue {
	c, err := load(files)
	if err != nil {
		panic(err)
	}
	return c
}

func load(files fs.FS) (*Catalogue, error) {
	c := &Catalogue{messages: map[Language]map[string]*goi18n.Message{}, localizers: map[Language]*goi18n.Localizer{}}
	names, err := fs.Glob(files, "messages/*.*.yaml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if err := c.read(files, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	bundle := goi18n.NewBundle(language.English)
	for lang, messages := range c.messages {
		if err := bundle.AddMessages(language.Make(string(lang)), slices.Collect(maps.Values(messages))...); err != nil {
			return nil, err
		}
		c.localizers[lang] = goi18n.NewLocalizer(bundle, string(lang))
	}
	return c, nil
}

func (c *Catalogue) read(files fs.FS, name string) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil || len(root.Content) == 0 {
		return err
	}
	lang := Language(path.Ext(strings.TrimSuffix(name, ".yaml"))[1:])
	if c.messages[lang] == nil {
		c.messages[lang] = map[string]*goi18n.Message{}
	}
	return flatten(c.messages[lang], "", root.Content[0])
}

func flatten(into map[string]*goi18n.Message, key string, node *yaml.Node) error {
	if into[key] != nil {
		return fmt.Errorf("line %d: %s is defined twice", node.Line, key)
	}
	if node.Kind == yaml.ScalarNode {
		into[key] = &goi18n.Message{ID: key, Other: node.Value}
		return nil
	}
	var children map[string]yaml.Node
	if err := node.Decode(&children); err != nil {
		return err
	}
	if one, other := children["one"].Value, children["other"].Value; len(children) == 2 && one != "" && other != "" {
		into[key] = &goi18n.Message{ID: key, One: one, Many: other, Other: other}
		return nil
	}
	for name, child := range children {
		if err := flatten(into, strings.TrimPrefix(key+"."+name, "."), &child); err != nil {
			return err
		}
	}
	return nil
}

func (c *Catalogue) languages() []Language {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(c.messages)), func(l Language) bool { return l == English })
	return append([]Language{English}, others...)
}

// Gaps lists each message that a language lacks, has to itself, or gives other blanks than English does.
func (c *Catalogue) Gaps() []string {
	var gaps []string
	for _, lang := range Languages[1:] {
		for key, english := range c.messages[English] {
			if local := c.messages[lang][key]; local == nil {
				gaps = append(gaps, fmt.Sprintf("%s lacks %s", lang, key))
			} else if !slices.Equal(blanks(local), blanks(english)) {
				gaps = append(gaps, fmt.Sprintf("%s has other blanks in %s", lang, key))
			}
		}
		for key := range c.messages[lang] {
			if c.messages[English][key] == nil {
				gaps = append(gaps, fmt.Sprintf("%s alone has %s", lang, key))
			}
		}
	}
	slices.Sort(gaps)
	return gaps
}

var blank = regexp.MustCompile(`\{\{\.\w+\}\}`)

func blanks(m *goi18n.Message) []string {
	return slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(m.Other, -1))))
}
