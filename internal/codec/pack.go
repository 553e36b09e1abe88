package codec

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"
	"strconv"
	"strings"
)

// A large round is a thousand small objects that differ in little but their numbers. Packing
// lifts the numbers out into a column for each member's name, and compresses the text that
// is left and each column apart. That takes a quarter of what compressing the JSON does.

const (
	packFrom = 2048
	// lifted stands where a number was, and ends the text. JSON has neither byte.
	lifted, endOfText = "\x01", "\x02"
	afterName         = `":`
)

// errNotPacked stands for its cause, which can be an EOF, and would be taken for a lost connection.
var errNotPacked = errors.New("something stored is neither a JSON object, nor a packed one")

// nameAtEnd is the name of the member that a part of some JSON stops at.
func nameAtEnd(part string) string { return part[strings.LastIndexByte(part, '"')+1:] }

// Pack returns JSON as it is if it is small, and otherwise compressed: the
// text, and then the columns in the order of their first numbers, each after its length.
func Pack(json []byte) []byte {
	if len(json) < packFrom {
		return json
	}
	parts, columns := strings.Split(string(json), afterName), map[string][]byte{}
	var names []string
	for i := 1; i < len(parts); i++ {
		rest := strings.TrimLeft(parts[i], "0123456789")
		digits := strings.TrimSuffix(parts[i], rest)
		if n, _ := strconv.ParseUint(digits, 10, 64); strconv.FormatUint(n, 10) == digits {
			name := nameAtEnd(parts[i-1])
			if columns[name] == nil {
				names = append(names, name)
			}
			columns[name], parts[i] = binary.AppendUvarint(columns[name], n), lifted+rest
		}
	}
	// Writing to a buffer does not fail.
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = io.WriteString(w, strings.Join(parts, afterName)+endOfText)
	for _, name := range names {
		_ = w.Flush() // So that each column gets codes of its own.
		_, _ = w.Write(append(binary.AppendUvarint(nil, uint64(len(columns[name]))), columns[name]...))
	}
	_ = w.Close()
	return packed.Bytes()
}

// Unpack returns the JSON that Pack was given.
func Unpack(stored []byte) ([]byte, error) {
	if bytes.HasPrefix(stored, []byte("{")) {
		return stored, nil
	}
	var all []byte
	r, err := zlib.NewReader(bytes.NewReader(stored))
	if err == nil {
		all, err = io.ReadAll(r)
	}
	if err != nil {
		return nil, errNotPacked
	}
	text, rest, _ := bytes.Cut(all, []byte(endOfText))
	parts, columns, unread := strings.Split(string(text), afterName), map[string]*bytes.Buffer{}, bytes.NewBuffer(rest)
	for i := 1; i < len(parts); i++ {
		if after, ok := strings.CutPrefix(parts[i], lifted); ok {
			name := nameAtEnd(parts[i-1])
			if columns[name] == nil {
				size, _ := binary.ReadUvarint(unread)
				columns[name] = bytes.NewBuffer(unread.Next(int(size)))
			}
			n, err := binary.ReadUvarint(columns[name])
			if err != nil {
				return nil, errNotPacked
			}
			parts[i] = strconv.FormatUint(n, 10) + after
		}
	}
	return []byte(strings.Join(parts, afterName)), nil
}
