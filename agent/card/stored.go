package card

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// kinds gives each card the name that it is stored under. A released name keeps its meaning.
var kinds = map[string]Card{
	"note":       Note{},
	"prose":      Prose{},
	"homes":      Homes{},
	"options":    Options{},
	"details":    Details{},
	"comparison": Comparison{},
	"offer":      Offer{},
	"stay":       Stay{},
	"issue":      Issue{},
	"emergency":  Emergency{},
	"visit":      Visit{},
	"door_code":  DoorCode{},
	"passage":    Passage{},
}

var kindOf = func() map[reflect.Type]string {
	names := make(map[reflect.Type]string, len(kinds))
	for name, example := range kinds {
		names[reflect.TypeOf(example)] = name
	}
	return names
}()

type stored[T any] struct {
	Kind string `json:"kind"`
	Card T      `json:"card"`
}

// MarshalJSON stores each card with its kind.
func (c Cards) MarshalJSON() ([]byte, error) {
	list := make([]stored[Card], len(c))
	for i, one := range c {
		kind, known := kindOf[reflect.TypeOf(one)]
		if !known {
			return nil, fmt.Errorf("%T is not a listed kind of card", one)
		}
		list[i] = stored[Card]{kind, one}
	}
	return json.Marshal(list)
}

// UnmarshalJSON reads what [Cards.MarshalJSON] wrote.
func (c *Cards) UnmarshalJSON(data []byte) error {
	var list []stored[json.RawMessage]
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	*c = make(Cards, len(list))
	for i, one := range list {
		example, known := kinds[one.Kind]
		if !known {
			return fmt.Errorf("%q is not a kind of card", one.Kind)
		}
		value := reflect.New(reflect.TypeOf(example))
		if err := json.Unmarshal(one.Card, value.Interface()); err != nil {
			return err
		}
		(*c)[i], _ = reflect.TypeAssert[Card](value.Elem())
	}
	return nil
}
