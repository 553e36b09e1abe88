package archive

import (
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash"
	"io"
)

// Writer writes an export. The file is incomplete until Close succeeds.
type Writer struct {
	file     *bufio.Writer
	zip      *gzip.Writer
	checksum hash.Hash
	lines    *json.Encoder
}

// NewWriter begins an export.
func NewWriter(file io.Writer) *Writer {
	w := &Writer{file: bufio.NewWriterSize(file, 64<<10), checksum: sha256.New()}
	w.zip = gzip.NewWriter(w.file)
	w.lines = json.NewEncoder(io.MultiWriter(w.zip, w.checksum))
	_ = w.lines.Encode(header{Format}) // This cannot fail, because it only reaches the buffer.
	return w
}

// Write adds a record.
func (w *Writer) Write(r Record) error { return w.lines.Encode(r) }

// Close writes the end record, with the checksum, and flushes the file.
func (w *Writer) Close() error {
	last := Record{End: &end{SHA256: hex.EncodeToString(w.checksum.Sum(nil))}}
	return errors.Join(w.Write(last), w.zip.Close(), w.file.Flush())
}
