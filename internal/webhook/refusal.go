package webhook

import (
	"net/http"

	"github.com/tidwall/gjson"
)

// remedy is what to do about a request that failed.
type remedy int

const (
	// retry is for a failure that may be temporary, or is not recognised.
	retry remedy = iota
	// skip is for a refusal of this one post, which would otherwise hold up all the later ones.
	skip
	// disable is for a refusal that every post would get. The posts wait until the game master has mended it.
	disable
)

// Discord's error codes.
const (
	unknownChannel   = 10003
	unknownMessage   = 10008
	invalidFormBody  = 50035
	threadArchived   = 50083
	threadLocked     = 160005
	blockedByAutoMod = 200000
	forumNeedsThread = 220001
	blockedLink      = 240000
)

// classifyDiscordRefusal says why Discord refused a post or an edit, and what to do about it.
func classifyDiscordRefusal(status int, answer gjson.Result, edit bool) (reason string, _ remedy) {
	code := answer.Get("code").Int()
	// A mistyped thread_id is an invalid form too, and would spoil every post.
	invalidPost := code == invalidFormBody &&
		(answer.Get("errors.content").Exists() || answer.Get("errors.attachments").Exists())
	switch {
	case status == http.StatusNotFound, status == http.StatusUnauthorized, code == unknownChannel:
		return "gone", disable // Discord blocks a server that keeps trying.
	case code == forumNeedsThread:
		return "needs_thread", disable
	case code == threadArchived && edit:
		return "thread_closed", skip // The next post reopens the thread.
	case code == threadArchived, code == threadLocked:
		return "thread_closed", disable
	case code == blockedByAutoMod, code == blockedLink:
		return "blocked", skip
	case invalidPost, status == http.StatusRequestEntityTooLarge:
		return "invalid_post", skip
	case edit && (status == http.StatusBadRequest || status == http.StatusForbidden):
		return "refused", skip // Resuming never drops an undo's edit, so retrying could block the webhook for ever.
	}
	return "refused", retry
}

// classifySlackRefusal says why Slack refused a post, and what to do about it. Slack's answer is one word.
func classifySlackRefusal(status int, answer string) (reason string, _ remedy) {
	switch {
	case status == http.StatusNotFound:
		return "gone", disable
	case status == http.StatusForbidden:
		return "refused", disable
	case status == http.StatusBadRequest && answer == "invalid_payload":
		return "invalid_post", skip
	}
	return "refused", retry
}
