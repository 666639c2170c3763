package tool

import (
	"reflect"
	"testing"
)

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	if gaps := catalogue.Gaps(); len(gaps) > 0 {
		t.Error(gaps)
	}
}

func TestEveryToolSurvivesAPress(t *testing.T) {
	names := map[string]bool{}
	for _, tool := range Tools {
		if call, err := ParsePress(Press(tool.Call)); err != nil || !reflect.DeepEqual(call, tool.Call) || names[tool.Name] {
			t.Errorf("%s: got %#v, %v", tool.Name, call, err)
		}
		names[tool.Name] = true
	}
}

func TestParseRefusesWhatNoToolTakes(t *testing.T) {
	for _, press := range []string{"accept {}", `cancel_stay {"operator":2}`, `search_homes {"check_in":"soon"}`, `show_more {`} {
		if call, err := ParsePress(press); err == nil {
			t.Errorf("%s gave %#v", press, call)
		}
	}
}
