package host

import (
	"encoding/json"
	"os"

	"github.com/croupier/croupier/internal/disk"
)

func readJSON(path string, value any) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(content, value)
}

func writeJSON(path string, value any) error {
	content, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return disk.Replace(path, append(content, '\n'))
}
