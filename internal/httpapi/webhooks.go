package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/webhook"
)

// newDispatcher returns a dispatcher that renders events and pictures in the same way as the API's routes.
func (s *server) newDispatcher() *webhook.Dispatcher {
	return webhook.New(webhook.Config{
		Outbox:  s.Service.Outbox(),
		Log:     s.Log,
		Allowed: s.WebhookAllow,
		Data:    func(e service.Event) any { return eventOut("", e) },
		Picture: func(ctx context.Context, slug string) ([]byte, error) {
			picture, err := s.drawBracket(ctx, slug, variantOf(ctx, asPNG, nil), "")
			return deref(picture).body, err
		},
	})
}

func (s *server) CreateWebhook(
	ctx context.Context, r api.CreateWebhookRequestObject,
) (api.CreateWebhookResponseObject, error) {
	hook, err := s.webhooks.Prepare(r.Body.URL, string(deref(r.Body.Format)))
	if err != nil {
		return nil, err
	}
	hook.Types = deref(r.Body.Types)
	hook, err = s.Service.CreateWebhook(ctx, caller(ctx), hook)
	return api.CreateWebhook201JSONResponse{
		Body:    api.CreatedWebhook{Webhook: webhookOut(hook), Secret: nilIfZero(hook.Secret)},
		Headers: api.CreateWebhook201ResponseHeaders{Location: "/v1/webhooks/" + hook.ID},
	}, err
}

func (s *server) ListWebhooks(ctx context.Context, _ api.ListWebhooksRequestObject) (api.ListWebhooksResponseObject, error) {
	hooks, err := s.Service.Webhooks(ctx, caller(ctx))
	return api.ListWebhooks200JSONResponse{Items: mapSlice(hooks, webhookOut)}, err
}

func (s *server) GetWebhook(ctx context.Context, r api.GetWebhookRequestObject) (api.GetWebhookResponseObject, error) {
	hook, err := s.Service.Webhook(ctx, caller(ctx), r.ID)
	return api.GetWebhook200JSONResponse(webhookOut(hook)), err
}

func (s *server) RemoveWebhook(
	ctx context.Context, r api.RemoveWebhookRequestObject,
) (api.RemoveWebhookResponseObject, error) {
	return api.RemoveWebhook204Response{}, s.Service.RemoveWebhook(ctx, caller(ctx), r.ID)
}

func (s *server) TestWebhook(ctx context.Context, r api.TestWebhookRequestObject) (api.TestWebhookResponseObject, error) {
	hook, err := s.Service.WebhookToTest(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	failure, err := s.webhooks.Test(ctx, hook, caller(ctx).Campaign.Settings)
	return api.TestWebhook200JSONResponse{Delivered: failure.Reason == "", Error: deliveryErrorOut(failure)}, err
}

func (s *server) ResumeWebhook(
	ctx context.Context, r api.ResumeWebhookRequestObject,
) (api.ResumeWebhookResponseObject, error) {
	hook, err := s.Service.ResumeWebhook(ctx, caller(ctx), r.ID, deref(r.Body.Skip))
	return api.ResumeWebhook200JSONResponse(webhookOut(hook)), err
}

func webhookOut(hook store.Webhook) api.Webhook {
	status := api.WebhookStatusActive
	if hook.Disabled {
		status = api.WebhookStatusDisabled
	} else if hook.LastError.Reason != "" {
		status = api.WebhookStatusRetrying
	}
	out := api.Webhook{
		ID:           hook.ID,
		Domain:       webhook.Domain(hook),
		Format:       api.WebhookFormat(hook.Format),
		Types:        nilIfEmpty(hook.Types),
		CreatedAt:    hook.CreatedAt.UTC(),
		Status:       status,
		DeliveredSeq: hook.DeliveredSeq,
		LastError:    deliveryErrorOut(hook.LastError),
	}
	if hook.RetryAt != nil {
		out.RetryAt = new(hook.RetryAt.UTC())
	}
	skipped := hook.LastSkipped
	if skipped.Seq != 0 {
		out.LastSkipped = &api.SkippedPost{Seq: skipped.Seq, Error: *deliveryErrorOut(skipped.Error)}
	}
	return out
}

func deliveryErrorOut(e store.DeliveryError) *api.DeliveryError {
	if e.Reason == "" {
		return nil
	}
	return &api.DeliveryError{
		Reason: api.DeliveryReason(e.Reason),
		Detail: webhook.Reasons[e.Reason],
		Status: nilIfZero(e.Status),
		At:     e.At.UTC(),
	}
}
