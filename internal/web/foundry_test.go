package web_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/web"
)

func TestTheFoundryZipHasAllThatItNames(t *testing.T) {
	const origin = "https://croupier.example"
	module, err := web.FoundryZip(origin)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(module), int64(len(module)))
	if err != nil {
		t.Fatal(err)
	}
	read := func(name string) string {
		file, err := fs.ReadFile(archive, name)
		if err != nil {
			t.Error(err)
		}
		return string(file)
	}

	manifest := read("module.json")
	if manifest != string(web.FoundryManifest(origin)) || gjson.Get(manifest, "download").Str != origin+"/foundry/module.zip" {
		t.Errorf("the zip's manifest is not the served one: %s", manifest)
	}
	for _, named := range gjson.Get(manifest, "[esmodules,styles,languages.#.path].@flatten").Array() {
		read(named.Str)
	}

	license, err := os.ReadFile("../../LICENSE")
	if err != nil || read(gjson.Get(manifest, "license").Str) != string(license) {
		t.Errorf("the zip lacks the project's licence: copy it to foundry/LICENSE (%v)", err)
	}

	messages, used := gjson.Get(read("lang/en.json"), "CROUPIER").Map(), 0
	for _, file := range archive.File {
		script := read(file.Name)
		for _, use := range regexp.MustCompile(`(?m)^import .* from "(.*)"`).FindAllStringSubmatch(script, -1) {
			read(path.Join(path.Dir(file.Name), use[1]))
		}
		for _, use := range regexp.MustCompile(`(?:[^.\w]t\("|"CROUPIER\.)([\w.]+)"`).FindAllStringSubmatch(script, -1) {
			if used++; !messages[use[1]].Exists() {
				t.Errorf("%s uses the message %s, which en.json lacks", file.Name, use[1])
			}
		}
	}
	if used < 20 {
		t.Errorf("only %d messages were found in the scripts", used)
	}
}
