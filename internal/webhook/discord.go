package webhook

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/store"
)

const (
	// With the marks between them, these come to less than a message's 2,000 characters.
	topicChars, summaryChars = 250, 1400
	pictureBytes             = 8 << 20
	pictureName              = "bracket.png"

	suppressLinkPreviews = 4
)

// discordPath matches the path of a Discord webhook, with or without a version of the API.
var discordPath = regexp.MustCompile(`^/api(?:/v\d+)?(/webhooks/\d+/.+)$`)

// discordAddress is a webhook's address in version 10 of the API, which is how its answers are read here.
// An address copied from Discord names no version and so gets version 6, whose waits are in milliseconds.
func discordAddress(hook store.Webhook) *url.URL {
	address := parsed(hook)
	address.Path = discordPath.ReplaceAllString(address.Path, "/api/v10$1")
	return address
}

// A post is one line that begins with our own marks, so headings, quotes and lists need no escaping.
var markdown = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`,
	"`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`, "<", `\<`,
)

func discordContent(p post) string {
	topic, summary := asText(p.topic, markdown, topicChars), asText(p.summary, markdown, summaryChars)
	if p.undone != "" {
		return fmt.Sprintf("**%s** · ~~%s~~", topic, summary)
	}
	return fmt.Sprintf("**%s** · %s", topic, summary)
}

// discordRequest posts a message, or edits the one that it replaces, which then loses any picture.
func discordRequest(hook store.Webhook, p post) request {
	r := request{
		method:      http.MethodPost,
		contentType: "application/json",
		header:      http.Header{"User-Agent": {"DiscordBot (https://github.com/croupier/croupier, 1)"}},
	}
	address, attachments := discordAddress(hook), []any{}
	if p.replaces != "" {
		r.method, address = http.MethodPatch, address.JoinPath("messages", p.replaces)
	} else {
		query := address.Query()
		query.Set("wait", "true") // Otherwise Discord returns no id, and reports success even if the post was not saved.
		address.RawQuery = query.Encode()
	}
	attach := len(p.picture) > 0 && len(p.picture) <= pictureBytes
	if attach {
		attachments = append(attachments, map[string]string{"id": "0", "filename": pictureName})
	}
	r.url = address.String()
	r.body, _ = json.Marshal(map[string]any{ // Text and numbers cannot fail to be encoded.
		"content":          discordContent(p),
		"attachments":      attachments,
		"flags":            suppressLinkPreviews,
		"allowed_mentions": map[string][]string{"parse": {}},
	})
	if attach {
		r.contentType, r.body = withPicture(r.body, p.picture)
	}
	return r
}

// withPicture writes only to memory, which cannot fail.
func withPicture(payload, picture []byte) (contentType string, _ []byte) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("files[0]", pictureName)
	_, _ = file.Write(picture)
	_ = form.WriteField("payload_json", string(payload))
	_ = form.Close()
	return form.FormDataContentType(), body.Bytes()
}

func (d *Dispatcher) sendDiscord(ctx context.Context, hook store.Webhook, p post) outcome {
	result := readDiscordAnswer(d.send(ctx, discordRequest(hook, p)), p.replaces != "")
	if result.failure.Reason == "invalid_post" && len(p.picture) > 0 {
		p.picture = nil // The news is worth posting without it.
		return d.sendDiscord(ctx, hook, p)
	}
	return result
}

// readDiscordAnswer adds to an outcome what Discord's body and headers say.
func readDiscordAnswer(result outcome, edit bool) outcome {
	answer := gjson.ParseBytes(result.body)
	switch {
	case edit && result.failure.Status == http.StatusNotFound && answer.Get("code").Int() == unknownMessage:
		result.failure = store.DeliveryError{} // Someone has deleted the post already.
	case result.failure.Reason == "refused":
		result.failure.Reason, result.remedy = classifyDiscordRefusal(result.failure.Status, answer, edit)
	case result.failure.Reason == "rate_limited":
		result.wait = max(result.wait, seconds(answer.Get("retry_after").Raw))
	case !result.failed() && !edit && answer.Get("id").Uint() != 0:
		result.messageID = fmt.Sprint(answer.Get("id").Uint())
	}
	if result.header.Get("X-RateLimit-Remaining") == "0" {
		result.wait = max(result.wait, seconds(result.header.Get("X-RateLimit-Reset-After")))
	}
	return result
}
