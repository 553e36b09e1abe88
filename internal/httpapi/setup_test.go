package httpapi_test

import (
	"io"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAnImportWithTheSetupTokenDoesNotBlockAuthentication(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	token, err := server.Service.SetupToken(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	caller, err := server.Service.Authenticate(t.Context(), token)
	if err != nil {
		t.Fatal(err)
	}

	file, upload := io.Pipe()
	importEnded := make(chan struct{})
	go func() {
		defer close(importEnded)
		_, _, _ = server.Service.Import(t.Context(), caller, file, nil)
		_ = file.Close()
	}()
	// The write returns when the import has read it. The import then waits for the rest of the file.
	if _, err := upload.Write([]byte{0x1f}); err != nil {
		t.Fatal(err)
	}

	// If the request is blocked, ending the upload frees it, so that the test fails instead of hanging.
	rescue := time.AfterFunc(10*time.Second, func() { _ = upload.Close() })
	server.As("setup_GUESS").Do("GET", "/v1/me", "").Refused(401, "unauthenticated")
	if !rescue.Stop() {
		t.Error("a wrong setup token was not refused until the import had ended")
	}
	_ = upload.Close()
	<-importEnded
}
