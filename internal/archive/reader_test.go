package archive_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"testing"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/fault"
)

func readAll(file []byte) (records int, err error) {
	r, err := archive.NewReader(bytes.NewReader(file))
	for ; err == nil; records++ {
		_, err = r.Read()
	}
	return records - 1, err
}

func small() []byte {
	var file bytes.Buffer
	w := archive.NewWriter(&file)
	_ = w.Write(archive.Record{Campaign: &archive.Campaign{Name: "A"}})
	_ = w.Write(archive.Record{Event: &archive.Event{Seq: 1, Transfers: []archive.Transfer{{From: "house", To: "game", Amount: 1}}, Back: []byte("{}")}})
	_ = w.Write(archive.Record{Character: &archive.Character{Name: "B"}})
	_ = w.Close()
	return file.Bytes()
}

func TestOnlyAWholeFileIsRead(t *testing.T) {
	file := small()
	if records, err := readAll(file); records != 3 || !errors.Is(err, io.EOF) {
		t.Fatalf("got %d records, and %v", records, err)
	}
	for length := range file {
		if _, err := readAll(file[:length]); fault.CodeOf(err) != fault.InvalidArchive {
			t.Errorf("cut at %d of %d bytes: got %v", length, len(file), err)
		}
	}
}

// FuzzReader tries each input as a file, and as a file's text.
func FuzzReader(f *testing.F) {
	r, _ := gzip.NewReader(bytes.NewReader(small()))
	text, _ := io.ReadAll(r)
	f.Add(text)
	f.Add(small())
	f.Fuzz(func(t *testing.T, input []byte) {
		var packed bytes.Buffer
		w, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
		_, _ = w.Write(input)
		_ = w.Close()
		for _, file := range [][]byte{input, packed.Bytes()} {
			if _, err := readAll(file); !errors.Is(err, io.EOF) && fault.CodeOf(err) != fault.InvalidArchive {
				t.Errorf("got %v, which is no refusal", err)
			}
		}
	})
}
