package llm

import (
	"encoding/json"
	"fmt"
	"reflect"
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
	for _, property := range schema.Properties {
		if len(property.Types) == 2 { // "null" and another, which not every provider takes
			property.Type, property.Types = property.Types[1], nil
		}
	}
	return json.Marshal(schema)
}
