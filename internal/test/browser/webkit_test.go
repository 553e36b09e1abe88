//go:build browser

package browser

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// iPhones use WebKit, whatever their browser is called.
func TestAnEveningInWebKit(t *testing.T) { playAnEvening(t, newWebKitTab) }

// webkit is the address of a session of WebKitWebDriver, which has one MiniBrowser window.
type webkit string

// startProcess runs a program until the test ends, and then stops it with all its children.
func startProcess(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
}

// newWebKitTab starts a browser of its own, on a display of its own, since WebKitGTK has no headless mode.
func newWebKitTab(t *testing.T, width int64) *tab {
	t.Helper()
	b := &tab{t: t}
	xvfb := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	output, err := xvfb.StdoutPipe()
	b.must(err)
	startProcess(t, xvfb)
	display, err := bufio.NewReader(output).ReadString('\n')
	b.must(err)

	// With its usual padding, the toolbar keeps the window wider than a phone.
	home := t.TempDir()
	b.must(os.Mkdir(filepath.Join(home, "gtk-3.0"), 0o700))
	b.must(os.WriteFile(filepath.Join(home, "gtk-3.0", "gtk.css"), []byte("* { min-width: 0; padding: 0; margin: 0; }"), 0o600))

	// The driver cannot say which port it was given, so the system chooses one beforehand.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	b.must(err)
	b.must(listener.Close())
	address := listener.Addr().(*net.TCPAddr)
	program := exec.CommandContext(t.Context(), "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", address.Port))
	program.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "HOME="+home, "XDG_CONFIG_HOME="+home)
	startProcess(t, program)
	driver := webkit("http://" + address.String())
	apitest.Eventually(t, "WebKitWebDriver is ready", func() bool {
		status, _ := driver.call(http.MethodGet, "/status", nil)
		return status.Get("ready").Bool()
	})

	proxy := object{"proxyType": "manual", "httpProxy": tableProxy(t)}
	session, err := driver.call(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{"proxy": proxy}}})
	b.must(err)
	b.window = driver + webkit("/session/"+session.Get("sessionId").Str)
	b.must(b.resize(width, 800))
	return b
}

// tableProxy returns the address of a proxy that maps tableHost to loopback, and refuses every other host.
func tableProxy(t *testing.T) string {
	forward := &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.Out.URL.Host = "127.0.0.1:" + r.In.URL.Port() },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Hostname() != tableHost {
			http.NotFound(w, r)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().String()
}

func (w webkit) call(method, path string, params object) (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	var body []byte
	if params != nil {
		body, _ = json.Marshal(params)
	}
	request, err := http.NewRequestWithContext(ctx, method, string(w)+path, bytes.NewReader(body))
	if err != nil {
		return gjson.Result{}, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return gjson.Result{}, err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return gjson.Result{}, fmt.Errorf("%s: %s", path, answer)
	}
	return gjson.GetBytes(answer, "value"), err
}

func (w webkit) post(path string, params object) error {
	_, err := w.call(http.MethodPost, path, params)
	return err
}

func (w webkit) navigate(address string) error {
	if err := w.post("/url", object{"url": address}); err != nil {
		return err
	}
	_, err := w.evaluate(shortenPauses)
	return err
}

func (w webkit) evaluate(script string) (string, error) {
	value, err := w.call(http.MethodPost, "/execute/sync", object{"script": "return " + script, "args": []any{}})
	return value.Str, err
}

// resize waits for the page to be drawn at its new width, which the driver does not.
func (w webkit) resize(width, height int64) error {
	if err := w.post("/window/rect", object{"width": width, "height": height}); err != nil {
		return err
	}
	const script = `const [width, done] = arguments;
		(function check() { requestAnimationFrame(innerWidth === width ? () => done() : check); })();`
	return w.post("/execute/async", object{"script": script, "args": []any{width}})
}

func (w webkit) click(x, y float64) error { return w.post("/actions", clickActions(x, y)) }
func (w webkit) keys(text string) error   { return w.post("/actions", keyActions(text)) }

func (w webkit) picture() ([]byte, error) {
	value, err := w.call(http.MethodGet, "/screenshot", nil)
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(value.Str)
}
