//go:build browser

package browser

import (
	"bufio"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/tidwall/gjson"
)

// firefoxPrefs map a name to loopback, and turn off what Firefox does in the background.
// Whatever it still asks of the world goes to a proxy that refuses it.
const firefoxPrefs = `
user_pref("network.dns.localDomains", "%[1]s");
user_pref("network.proxy.type", 1);
user_pref("network.proxy.no_proxies_on", "%[1]s");
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[2]s);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.trr.mode", 5);
user_pref("network.dns.disablePrefetch", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("intl.accept_languages", "en-US");
`

type object = map[string]any

// firefox is a running Firefox, spoken to in WebDriver BiDi, for which it needs no driver.
type firefox struct {
	conn  *websocket.Conn
	calls int
}

// startFirefox starts a Firefox, with any more lines for its user.js.
func startFirefox(t *testing.T, prefs ...string) *firefox {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal("starting Firefox:", err)
		}
	}
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	refuser, err := url.Parse(proxy.URL)
	check(err)
	profile := t.TempDir()
	userJS := fmt.Sprintf(firefoxPrefs, tableHost, refuser.Port()) + strings.Join(prefs, "\n")
	check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(userJS), 0o600))

	// Debian's name for it comes first.
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program = "firefox"
	}
	output, log := io.Pipe()
	cmd := exec.CommandContext(t.Context(), program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env, cmd.Stderr, cmd.WaitDelay = append(os.Environ(), "HOME="+profile), log, patience
	check(cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait(); _ = log.Close() })

	address := make(chan string, 1)
	go func() {
		for lines := bufio.NewScanner(output); lines.Scan(); {
			if at, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
				address <- at
			}
		}
	}()
	f := &firefox{}
	select {
	case at := <-address:
		f.conn, _, err = websocket.Dial(t.Context(), at+"/session", nil) //nolint:bodyclose // Dial closes it.
		check(err)
	case <-time.After(2 * patience):
		t.Fatal("Firefox did not say where it listens")
	}
	t.Cleanup(func() { _ = f.conn.CloseNow() })
	f.conn.SetReadLimit(-1)
	_, err = f.call("session.new", object{"capabilities": object{}})
	check(err)
	return f
}

// call waits for a command's answer, which is the next message, since no events are subscribed to.
func (f *firefox) call(method string, params object) (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	f.calls++
	if err := wsjson.Write(ctx, f.conn, object{"id": f.calls, "method": method, "params": params}); err != nil {
		return gjson.Result{}, err
	}
	var answer struct {
		Error, Message string
		Result         json.RawMessage
	}
	err := wsjson.Read(ctx, f.conn, &answer)
	if answer.Error != "" {
		err = fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return gjson.ParseBytes(answer.Result), err
}

// firefoxWindow is a window that shares no storage with any other.
type firefoxWindow struct {
	*firefox
	id string
}

func (f *firefox) newTab(t *testing.T, width int64) *tab {
	t.Helper()
	user, err1 := f.call("browser.createUserContext", object{})
	made, err2 := f.call("browsingContext.create", object{"type": "window", "userContext": user.Get("userContext").Str})
	w := firefoxWindow{f, made.Get("context").Str}
	_, err3 := f.call("script.addPreloadScript", object{"functionDeclaration": "() => {" + shortenPauses + "}", "contexts": []string{w.id}})
	if err := errors.Join(err1, err2, err3, w.resize(width, 800)); err != nil {
		t.Fatal(err)
	}
	return &tab{t: t, window: w}
}

func (w firefoxWindow) resize(width, height int64) error {
	_, err := w.call("browsingContext.setViewport", object{"context": w.id, "viewport": object{"width": width, "height": height}})
	return err
}

func (w firefoxWindow) navigate(address string) error {
	_, err := w.call("browsingContext.navigate", object{"context": w.id, "url": address, "wait": "complete"})
	return err
}

func (w firefoxWindow) evaluate(script string) (string, error) {
	answer, err := w.call("script.evaluate", object{"expression": script, "target": object{"context": w.id}, "awaitPromise": true})
	if thrown := answer.Get("exceptionDetails.text"); thrown.Exists() {
		err = errors.New(thrown.Str)
	}
	return answer.Get("result.value").Str, err
}

// inLastFrame evaluates a script in the page's last iframe. If that fails, it returns nil.
func (w firefoxWindow) inLastFrame(script string) any {
	tree, _ := w.call("browsingContext.getTree", object{"root": w.id})
	frame := tree.Get("contexts.0.children.@reverse.0.context").Str
	answer, _ := w.call("script.evaluate", object{"expression": script, "target": object{"context": frame}, "awaitPromise": false})
	return answer.Get("result.value").Value()
}

func (w firefoxWindow) perform(actions object) error {
	actions["context"] = w.id
	_, err := w.call("input.performActions", actions)
	return err
}

func (w firefoxWindow) click(x, y float64) error { return w.perform(clickActions(x, y)) }
func (w firefoxWindow) keys(text string) error   { return w.perform(keyActions(text)) }

// inputActions is one device's input, as both kinds of WebDriver take it.
func inputActions(device string, actions ...object) object {
	return object{"actions": []object{{"type": device, "id": device, "actions": actions}}}
}

func clickActions(x, y float64) object {
	return inputActions("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func keyActions(text string) object {
	const enter = "\ue006"
	var actions []object
	for _, key := range strings.ReplaceAll(text, "\r", enter) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return inputActions("key", actions...)
}

func (w firefoxWindow) picture() ([]byte, error) {
	answer, err := w.call("browsingContext.captureScreenshot", object{"context": w.id, "origin": "document"})
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(answer.Get("data").Str)
}
