package webhook

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/croupier/croupier/internal/store"
)

func newSecret() string {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // It cannot fail.
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}

// message is a request body in the Standard Webhooks format.
type message struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      any       `json:"data"`
}

// sendStandard signs a message and sends it. A repeat has the same id, by which the receiver can drop it.
func (d *Dispatcher) sendStandard(ctx context.Context, hook store.Webhook, id string, m message) (outcome, error) {
	body, err := json.Marshal(m)
	if err != nil {
		return outcome{}, err
	}
	signer, err := standardwebhooks.NewWebhook(hook.Secret)
	if err != nil {
		return outcome{}, err
	}
	now := time.Now()
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return outcome{}, err
	}
	return d.send(ctx, request{
		method:      http.MethodPost,
		url:         hook.URL,
		contentType: "application/json",
		header: http.Header{
			"Webhook-Id":        {id},
			"Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)},
			"Webhook-Signature": {signature},
		},
		body: body,
	}), nil
}
