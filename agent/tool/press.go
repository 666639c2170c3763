package tool

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"innkeep/agent/memory"
)

// Parse reads a call from a tool's name and its arguments in JSON.
func Parse(name string, arguments []byte) (Call, error) {
	i := slices.IndexFunc(Tools, func(t Tool) bool { return t.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("there is no tool named %q", name)
	}
	value := reflect.New(reflect.TypeOf(Tools[i].Call))
	if len(bytes.TrimSpace(arguments)) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(arguments))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(value.Interface()); err != nil {
			return nil, fmt.Errorf("the arguments of %s: %w", name, err)
		}
	}
	call, _ := reflect.TypeAssert[Call](value.Elem())
	return call, nil
}

// Press writes a call as a button or a pending question keeps it.
func Press(call Call) string {
	action := describe(call)
	return action.Tool + " " + string(action.Arguments)
}

// ParsePress reads what [Press] wrote.
func ParsePress(press string) (Call, error) {
	name, arguments, _ := strings.Cut(press, " ")
	return Parse(name, []byte(arguments))
}

func describe(call Call) memory.Action {
	i := slices.IndexFunc(Tools, func(t Tool) bool { return reflect.TypeOf(t.Call) == reflect.TypeOf(call) })
	arguments, err := json.Marshal(call)
	if i < 0 || err != nil {
		panic(fmt.Sprintf("tool: %T is not a listed tool with plain arguments", call))
	}
	return memory.Action{Tool: Tools[i].Name, Arguments: arguments}
}

// fitButton shortens a text so that a button can carry it.
func fitButton(text string) string {
	const maxLetters = 300
	letters := []rune(text)
	return string(letters[:min(len(letters), maxLetters)])
}
