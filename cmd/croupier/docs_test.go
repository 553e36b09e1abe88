//go:build unix

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// walks are pages whose examples are run in order, in one shell against a new
// server. An example is an "sh" block that calls curl. It must print what the
// "text" block right below it shows, or nothing if there is none.
var walks = [][]string{
	{"README.md"},
	{"docs/playing.md", "docs/sharing.md", "docs/export.md"},
}

var update = flag.Bool("update", false, "write what the docs' examples print into their text blocks")

const (
	repository  = "../.."
	docsAddress = "127.0.0.1:8080"
	// endOfExample is printed between examples, to tell their outputs apart.
	endOfExample = "--end of example--"
)

var shellBlock = regexp.MustCompile("(?m)^```sh\n((?:[^`\n].*\n|\n)*)```\n(?:\n```text\n((?:[^`\n].*\n|\n)*)```\n)?")

// sharedLink is different at every run.
var sharedLink = regexp.MustCompile(`/(brackets|campaigns)/[a-z0-9]{20,}`)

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
	printed := sharedLink.ReplaceAllString(strings.ReplaceAll(result.Stdout, server.Addr, docsAddress), "/$1/SLUG")
	outputs := strings.Split(printed, endOfExample)
	if last := len(outputs) - 1; result.Code != 0 || result.Stderr != "" {
		t.Fatalf("exit code %d after %d examples:\n%s\n%s", result.Code, last, strings.Join(outputs, "\n"), result.Stderr)
	}
	program.Run("audit").OK()
	return outputs
}

func TestDocsExamples(t *testing.T) {
	t.Parallel()
	for _, pages := range walks {
		t.Run(pages[0], func(t *testing.T) {
			t.Parallel()
			var examples []example
			for _, name := range pages {
				examples = append(examples, examplesOf(readFile(t, repository, name))...)
			}
			outputs := runExamples(t, examples)
			for _, name := range pages {
				outputs = checkPage(t, name, outputs)
			}
		})
	}
}

// checkPage compares a page's examples with the first outputs, and returns the others.
func checkPage(t *testing.T, name string, outputs []string) []string {
	t.Helper()
	unread, updated := readFile(t, repository, name), ""
	examples := examplesOf(unread)
	if len(examples) == 0 {
		t.Errorf("%s has no examples", name)
	}
	for i, e := range examples {
		// Headers end in CR LF, and not every answer ends its line.
		got := strings.TrimRight(strings.ReplaceAll(outputs[i], "\r\n", "\n"), "\n")
		if diff := cmp.Diff(strings.TrimRight(e.output, "\n"), got); diff != "" && !*update {
			t.Errorf("%s:\n%s(-page +printed):\n%s", name, e.commands, diff)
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
	return outputs[len(examples):]
}

var (
	codeBlock = regexp.MustCompile("(?ms)^```.*?^```")
	link      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`) // Not to other sites, whose addresses have a colon.
	heading   = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInName = regexp.MustCompile(`[^\pL\d _-]`)
)

func TestDocsLinksResolve(t *testing.T) {
	t.Parallel()
	prose := func(path string) string { return codeBlock.ReplaceAllString(readFile(t, path), "") }
	pages, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	must(t, err)
	readme := filepath.Join(repository, "README.md")
	for _, page := range pages {
		wantText(t, prose(readme), "(docs/"+filepath.Base(page)+")")
	}
	for _, page := range append(pages, readme) {
		for _, match := range link.FindAllStringSubmatch(prose(page), -1) {
			target, anchor := page, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			isAnchor := func(title []string) bool {
				return strings.ReplaceAll(notInName.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == anchor
			}
			_, err := os.Stat(target)
			if err != nil || anchor != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(prose(target), -1), isAnchor) {
				t.Errorf("%s: %s leads nowhere", page, match[0])
			}
		}
	}
}

func TestDocsListEveryCommandAndFlag(t *testing.T) {
	t.Parallel()
	page := readFile(t, repository, "docs/operations.md")
	var missing []string
	want := func(text string) {
		if !strings.Contains(page, text) {
			missing = append(missing, text)
		}
	}
	for _, command := range kong.Must(&cli{}, kong.DefaultEnvars("CROUPIER")).Model.Children {
		want("`" + command.Name)
		if command.Name == "serve" {
			for _, f := range command.Flags {
				want(fmt.Sprintf("| `--%s` | `%s`", f.Name, f.Envs[0]))
			}
		}
	}
	if missing != nil {
		t.Errorf("docs/operations.md lacks %q", missing)
	}
}

func TestDocsExplainEveryErrorCode(t *testing.T) {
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
