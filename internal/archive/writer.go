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

// Writer writes an export. It is whole only once it has been closed.
type Writer struct {
	file  *bufio.Writer
	zip   *gzip.Writer
	sum   hash.Hash
	lines *json.Encoder
}

// NewWriter begins an export.
func NewWriter(file io.Writer) *Writer {
	w := &Writer{file: bufio.NewWriterSize(file, 64<<10), sum: sha256.New()}
	w.zip = gzip.NewWriter(w.file)
	w.lines = json.NewEncoder(io.MultiWriter(w.zip, w.sum))
	_ = w.lines.Encode(header{Format}) // It goes no further than the buffer.
	return w
}

// Write adds a record.
func (w *Writer) Write(r Record) error { return w.lines.Encode(r) }

// Close ends the export.
func (w *Writer) Close() error {
	return errors.Join(w.Write(Record{End: &end{hex.EncodeToString(w.sum.Sum(nil))}}), w.zip.Close(), w.file.Flush())
}
