package llm

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"cloud.google.com/go/civil"
	"github.com/google/jsonschema-go/jsonschema"

	"innkeep/agent/tool"
)

// Tools returns the tools that a model is offered, with schemas made from their Go types.
var Tools = sync.OnceValue(func() []Tool {
	options := &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[civil.Date](): {Type: "string", Format: "date"},
	}}
	var tools []Tool
	for _, t := range tool.Tools {
		if t.Purpose == "" {
			continue
		}
		schema, err := schemaOf(t.Call, options)
		if err != nil {
			panic(fmt.Sprintf("llm: the schema of %s: %v", t.Name, err))
		}
		tools = append(tools, Tool{t.Name, t.Purpose, schema})
	}
	return tools
})

func schemaOf(call tool.Call, options *jsonschema.ForOptions) (json.RawMessage, error) {
	schema, err := jsonschema.ForType(reflect.TypeOf(call), options)
	if err != nil {
		return nil, err
	}
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{} // Some servers refuse an object schema with none.
	}
	for _, field := range withheld(call) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		delete(schema.Properties, name)
		schema.PropertyOrder = slices.DeleteFunc(schema.PropertyOrder, func(listed string) bool { return listed == name })
	}
	for _, property := range schema.Properties {
		if len(property.Types) == 2 { // "null" and another, which not every provider takes
			property.Type, property.Types = property.Types[1], nil
		}
	}
	return json.Marshal(schema)
}

// withheld returns the arguments of a call that are for code alone.
func withheld(call tool.Call) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(reflect.TypeOf(call)), func(f reflect.StructField) bool { return f.Tag.Get("model") != "-" })
}

// parseCall is [tool.Parse], and refuses an argument that the model was not offered.
func parseCall(c Call) (tool.Call, error) {
	call, err := tool.Parse(c.Tool, []byte(c.Arguments))
	if err != nil {
		return nil, err
	}
	for _, field := range withheld(call) {
		if !reflect.ValueOf(call).FieldByIndex(field.Index).IsZero() {
			return nil, fmt.Errorf("%s takes no %s", c.Tool, strings.ToLower(field.Name))
		}
	}
	return call, nil
}
