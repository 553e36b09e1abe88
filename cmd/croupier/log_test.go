package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

type disk struct {
	strings.Builder
	full bool
}

func (d *disk) Write(p []byte) (int, error) {
	if d.full {
		return 0, errors.New("no space left")
	}
	return d.Builder.Write(p)
}

func TestTheLogIsWrittenSoonAndOutlivesAFullDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		file := &disk{}
		log := newLogBuffer(file)
		for i, want := range []string{"0\n", "0\n", "0\n2\n"} {
			file.full = i == 1
			_, _ = fmt.Fprintln(log, i)
			time.Sleep(logDelay)
			synctest.Wait()
			if file.String() != want {
				t.Errorf("after line %d the log is %q, want %q", i, file.String(), want)
			}
		}
	})
}
