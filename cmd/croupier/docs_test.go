//go:build unix

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// pagesWithCurl have their examples run, each page in one shell against a new
// server. An example is an "sh" block that calls curl. It must print what the
// "text" block right below it shows, or nothing if there is none.
var pagesWithCurl = []string{
	"README.md",
	"docs/api.md",
	"docs/playing.md",
}

var update = flag.Bool("update", false, "write what the docs' examples print into their text blocks")

const (
	repository  = "../.."
	docsAddress = "127.0.0.1:8080"
	// endOfExample is printed between examples, to tell their outputs apart.
	endOfExample = "--end of example--"
)

var shellBlock = regexp.MustCompile("(?m)^```sh\n((?:[^`\n].*\n|\n)*)```\n(?:\n```text\n((?:[^`\n].*\n|\n)*)```\n)?")

type example struct{ source, commands, output string }

func examplesOf(page string) (examples []example) {
	for _, match := range shellBlock.FindAllStringSubmatch(page, -1) {
		if strings.Contains(match[1], "curl ") {
			examples = append(examples, example{source: match[0], commands: match[1], output: match[2]})
		}
	}
	return examples
}

// runExamples returns what each printed.
func runExamples(t *testing.T, examples []example) []string {
	t.Helper()
	program := proctest.New(t, "DATABASE_URL="+testdb.New(t), "BINARY="+proctest.Binary(t))
	server := program.Serve()
	var script strings.Builder
	// "go run" would only build the same program again.
	script.WriteString(`set -eu; go() { [ "$1 $2" = "run ./cmd/croupier" ] && shift 2 && "$BINARY" "$@"; }` + "\n")
	for _, e := range examples {
		fmt.Fprintf(&script, "%s\nprintf %%s '%s'\n", strings.ReplaceAll(e.commands, docsAddress, server.Addr), endOfExample)
	}
	result := program.Shell(script.String())
	outputs := strings.Split(strings.ReplaceAll(result.Stdout, server.Addr, docsAddress), endOfExample)
	if last := len(outputs) - 1; result.Code != 0 || result.Stderr != "" {
		t.Fatalf("exit code %d after %d examples:\n%s\n%s", result.Code, last, strings.Join(outputs, "\n"), result.Stderr)
	}
	program.Run("audit").OK()
	return outputs
}

func TestDocsExamples(t *testing.T) {
	t.Parallel()
	for _, name := range pagesWithCurl {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := readFile(t, repository, name)
			examples := examplesOf(page)
			if len(examples) == 0 {
				t.Fatal("the page has no examples")
			}
			outputs := runExamples(t, examples)
			unread, updated := page, ""
			for i, e := range examples {
				// Headers end in CR LF, and not every answer ends its line.
				got := strings.TrimRight(strings.ReplaceAll(outputs[i], "\r\n", "\n"), "\n")
				if diff := cmp.Diff(strings.TrimRight(e.output, "\n"), got); diff != "" && !*update {
					t.Errorf("%s(-page +printed):\n%s", e.commands, diff)
				}
				var before string
				before, unread, _ = strings.Cut(unread, e.source)
				if updated += before + "```sh\n" + e.commands + "```\n"; got != "" {
					updated += "\n```text\n" + got + "\n```\n"
				}
			}
			if *update {
				must(t, os.WriteFile(filepath.Join(repository, name), []byte(updated+unread), 0o644))
			}
		})
	}
}

func TestEveryErrorCodeIsExplained(t *testing.T) {
	t.Parallel()
	page := readFile(t, repository, "docs/api.md")
	codes := apitest.Contract().Components.Schemas["ProblemCode"].Value.Enum
	if len(codes) == 0 {
		t.Fatal("the contract has no error codes")
	}
	for _, code := range codes {
		if !strings.Contains(page, fmt.Sprintf("| `%s` |", code)) {
			t.Errorf("docs/api.md has no row for %s", code)
		}
	}
}
