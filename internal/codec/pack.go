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

// A large round is a thousand small objects that differ in little but their numbers. Packing moves the numbers out
// into a column for each member name, and compresses the remaining text and each column separately.
// The result is a quarter of the size of compressed JSON.

const (
	// minPackedSize is the size in bytes from which JSON is packed.
	minPackedSize = 2048
	// placeholder marks where a number was, and endOfText separates the text from the columns. JSON has neither byte.
	placeholder = "\x01"
	endOfText   = "\x02"
	afterName   = `":`
)

// errNotPacked replaces the underlying error, which can be an EOF that callers would mistake for a lost connection.
var errNotPacked = errors.New("something stored is neither a JSON object, nor a packed one")

// nameAtEnd returns the member name at the end of a piece of JSON that was split at afterName.
func nameAtEnd(part string) string { return part[strings.LastIndexByte(part, '"')+1:] }

// Pack returns JSON as it is if it is small, and otherwise compressed: the
// text, and then the columns in the order of their first numbers, each after its length.
func Pack(json []byte) []byte {
	if len(json) < minPackedSize {
		return json
	}
	parts := strings.Split(string(json), afterName)
	columns := map[string][]byte{}
	var names []string
	for i := 1; i < len(parts); i++ {
		rest := strings.TrimLeft(parts[i], "0123456789")
		digits := strings.TrimSuffix(parts[i], rest)
		n, _ := strconv.ParseUint(digits, 10, 64)
		if strconv.FormatUint(n, 10) != digits {
			continue // Only a number that will be written back exactly can be moved out.
		}
		name := nameAtEnd(parts[i-1])
		if columns[name] == nil {
			names = append(names, name)
		}
		columns[name] = binary.AppendUvarint(columns[name], n)
		parts[i] = placeholder + rest
	}
	// Writing to a buffer does not fail.
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = io.WriteString(w, strings.Join(parts, afterName)+endOfText)
	for _, name := range names {
		_ = w.Flush() // This starts a new block, so each column gets its own Huffman codes.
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
	parts := strings.Split(string(text), afterName)
	columns := map[string]*bytes.Buffer{}
	unread := bytes.NewBuffer(rest)
	for i := 1; i < len(parts); i++ {
		if after, ok := strings.CutPrefix(parts[i], placeholder); ok {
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
