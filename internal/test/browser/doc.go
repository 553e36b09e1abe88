// Package browser tests Croupier's pages in real Chromium. The tests are
// behind the build tag "browser", so that the plain test command needs none:
//
//	go test -tags browser ./internal/test/browser
//
// With CROUPIER_SCREENSHOTS set to a folder, they leave screenshots there.
package browser
