package bert

import (
	"math"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"
)

// message is an encoded protocol buffer. The functions below write the few messages of onnx.proto that a graph
// needs; the numbers are that file's field numbers.
type message []byte

func (m message) number(field protowire.Number, value int64) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(value)) //nolint:gosec // two's complement is the wire format
}

func (m message) numbers(field protowire.Number, values []int64) message {
	for _, value := range values {
		m = m.number(field, value)
	}
	return m
}

func (m message) text(field protowire.Number, values ...string) message {
	for _, value := range values {
		m = protowire.AppendString(protowire.AppendTag(m, field, protowire.BytesType), value)
	}
	return m
}

func (m message) nested(field protowire.Number, values ...message) message {
	for _, value := range values {
		m = protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), value)
	}
	return m
}

func (m message) float(field protowire.Number, value float32) message {
	return protowire.AppendFixed32(protowire.AppendTag(m, field, protowire.Fixed32Type), math.Float32bits(value))
}

const (
	irVersion    = 9
	opset        = 20
	float32Type  = 1
	int64Type    = 7
	externalData = 1

	// The types of attribute.
	oneFloat = 1
	oneInt   = 2
	manyInts = 7
)

func modelProto(nodes, initializers []message, input, output message) message {
	graph := message{}.nested(1, nodes...).text(2, "bert").nested(5, initializers...).nested(11, input).nested(12, output)
	return message{}.number(1, irVersion).nested(7, graph).nested(8, message{}.number(2, opset))
}

func nodeProto(operator string, inputs []string, output string, attributes []message) message {
	return message{}.text(1, inputs...).text(2, output).text(4, operator).nested(5, attributes...)
}

func floatAttribute(name string, value float32) message {
	return message{}.text(1, name).float(2, value).number(20, oneFloat)
}

func intAttribute(name string, value int64) message {
	return message{}.text(1, name).number(3, value).number(20, oneInt)
}

func intsAttribute(name string, values ...int64) message {
	return message{}.text(1, name).numbers(8, values).number(20, manyInts)
}

// matrixProto declares a float32 input or output of any number of rows.
func matrixProto(name string, columns int64) message {
	shape := message{}.nested(1, message{}.text(2, name+"_rows"), message{}.number(1, columns))
	return message{}.text(1, name).nested(2, message{}.nested(1, message{}.number(1, float32Type).nested(2, shape)))
}

func intsProto(name string, values []int64) message {
	return message{}.number(1, int64(len(values))).number(2, int64Type).numbers(7, values).text(8, name)
}

func floatProto(name string, value float32) message {
	return message{}.number(2, float32Type).float(4, value).text(8, name)
}

// externalProto is a tensor whose values stay in another file.
func externalProto(name, file string, t tensor) message {
	entry := func(key, value string) message { return message{}.text(1, key).text(2, value) }
	return message{}.numbers(1, t.Shape).number(2, float32Type).text(8, name).number(14, externalData).nested(13,
		entry("location", file),
		entry("offset", strconv.FormatInt(t.Offsets[0], 10)),
		entry("length", strconv.FormatInt(t.Offsets[1]-t.Offsets[0], 10)))
}
