// Package sentencepiece splits text into the pieces of a SentencePiece Unigram model.
//
// It reads the model's own binary file, which loads in a fraction of the time and memory that the equivalent
// tokenizer.json takes. A Model is safe for concurrent use.
package sentencepiece

import (
	"errors"
	"fmt"
	"math"

	"google.golang.org/protobuf/encoding/protowire"
)

// Unknown is the id of text that no piece covers.
const Unknown = 0

// Field numbers and piece types of sentencepiece_model.proto.
const (
	modelPieces        = 1
	modelNormalizer    = 3
	pieceText          = 1
	pieceScore         = 2
	pieceType          = 3
	normalizerCharsMap = 2
	normalPiece        = 1
)

// Model is a vocabulary with its normalisation rules.
type Model struct {
	pieces  map[string]piece
	longest int     // bytes in the longest piece
	lowest  float32 // score of the least likely piece
	rules   charsMap
}

type piece struct {
	id    int32
	score float32 // log probability
}

// Parse reads the contents of a .model file.
func Parse(file []byte) (*Model, error) {
	const bytesPerPiece = 20
	model := &Model{pieces: make(map[string]piece, len(file)/bytesPerPiece)}
	var id int32
	err := eachField(file, func(number protowire.Number, value []byte) error {
		switch number {
		case modelPieces:
			err := model.addPiece(id, value)
			id++
			return err
		case modelNormalizer:
			return model.setRules(value)
		}
		return nil
	})
	if err == nil && len(model.pieces) == 0 {
		err = errors.New("it has no pieces")
	}
	if err != nil {
		return nil, fmt.Errorf("reading the SentencePiece model: %w", err)
	}
	return model, nil
}

// addPiece leaves out control pieces such as "</s>", so that no text can pass for one.
func (m *Model) addPiece(id int32, message []byte) error {
	var text []byte
	entry, kind := piece{id: id}, uint64(normalPiece)
	err := eachField(message, func(number protowire.Number, value []byte) error {
		switch number {
		case pieceText:
			text = value
		case pieceScore:
			bits, _ := protowire.ConsumeFixed32(value)
			entry.score = math.Float32frombits(bits)
		case pieceType:
			kind, _ = protowire.ConsumeVarint(value)
		}
		return nil
	})
	if err == nil && kind == normalPiece {
		m.pieces[string(text)] = entry
		m.longest, m.lowest = max(m.longest, len(text)), min(m.lowest, entry.score)
	}
	return err
}

func (m *Model) setRules(message []byte) error {
	return eachField(message, func(number protowire.Number, value []byte) (err error) {
		if number == normalizerCharsMap {
			m.rules, err = parseCharsMap(value)
		}
		return err
	})
}

// eachField visits the fields of a protocol buffer message. A length-delimited value comes without its length.
func eachField(message []byte, visit func(protowire.Number, []byte) error) error {
	for len(message) > 0 {
		number, kind, tagSize := protowire.ConsumeTag(message)
		if tagSize < 0 {
			return protowire.ParseError(tagSize)
		}
		size := protowire.ConsumeFieldValue(number, kind, message[tagSize:])
		if size < 0 {
			return protowire.ParseError(size)
		}
		value := message[tagSize : tagSize+size]
		if kind == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(value)
		}
		if err := visit(number, value); err != nil {
			return err
		}
		message = message[tagSize+size:]
	}
	return nil
}
