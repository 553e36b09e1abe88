package httpapi

import (
	"bytes"
	"context"

	"rsc.io/qr"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) Invite(ctx context.Context, r api.InviteRequestObject) (api.InviteResponseObject, error) {
	invitation, err := s.Service.Invite(ctx, caller(ctx), r.ID, deref(r.Body.Minutes))
	return api.Invite200JSONResponse(invitationOut(origin(ctx), invitation)), err
}

func (s *server) GetInvitation(
	ctx context.Context, r api.GetInvitationRequestObject,
) (api.GetInvitationResponseObject, error) {
	invitation, err := s.Service.Invitation(ctx, caller(ctx), r.ID)
	return api.GetInvitation200JSONResponse(invitationOut(origin(ctx), invitation)), err
}

func (s *server) EndInvitation(
	ctx context.Context, r api.EndInvitationRequestObject,
) (api.EndInvitationResponseObject, error) {
	return api.EndInvitation204Response{}, s.Service.EndInvitation(ctx, caller(ctx), r.ID)
}

func (s *server) ApproveJoinRequest(
	ctx context.Context, r api.ApproveJoinRequestRequestObject,
) (api.ApproveJoinRequestResponseObject, error) {
	request, err := s.Service.AnswerRequest(ctx, caller(ctx), r.ID, r.RequestID, &service.Approval{
		Rights:   store.Rights{CharacterIDs: deref(r.Body.CharacterIDs), EntersRolls: deref(r.Body.EntersRolls)},
		Replaces: deref(r.Body.Replaces),
	})
	return api.ApproveJoinRequest200JSONResponse(joinRequestOut(request)), err
}

func (s *server) DeclineJoinRequest(
	ctx context.Context, r api.DeclineJoinRequestRequestObject,
) (api.DeclineJoinRequestResponseObject, error) {
	request, err := s.Service.AnswerRequest(ctx, caller(ctx), r.ID, r.RequestID, nil)
	return api.DeclineJoinRequest200JSONResponse(joinRequestOut(request)), err
}

// invited looks up an invitation for a caller who has no token. Wrong codes count toward a rate limit.
func (s *server) invited(ctx context.Context, code string) (service.Invited, error) {
	if err := gate.CheckJoinLimit(ctx); err != nil {
		return service.Invited{}, err
	}
	invited, err := s.Service.Invited(ctx, code)
	if fault.CodeOf(err) == fault.NotFound {
		gate.CountJoinAttempt(ctx)
	}
	return invited, err
}

func (s *server) OpenInvitation(
	ctx context.Context, r api.OpenInvitationRequestObject,
) (api.OpenInvitationResponseObject, error) {
	in, err := s.invited(ctx, r.Code)
	return api.OpenInvitation200JSONResponse{
		CampaignName: in.Campaign.Name,
		Locale:       in.Campaign.Locale,
		ExpiresAt:    in.ExpiresAt,
	}, err
}

func (s *server) GetInvitationQR(
	ctx context.Context, r api.GetInvitationQRRequestObject,
) (api.GetInvitationQRResponseObject, error) {
	in, err := s.invited(ctx, r.Code)
	if err != nil {
		return nil, err
	}
	code, err := qr.Encode(invitationOut(origin(ctx), in.Invitation).URL, qr.M)
	if err != nil {
		return nil, err
	}
	return api.GetInvitationQR200ImagePNGResponse{Body: bytes.NewReader(code.PNG())}, nil
}

func (s *server) AskToJoin(ctx context.Context, r api.AskToJoinRequestObject) (api.AskToJoinResponseObject, error) {
	in, err := s.invited(ctx, r.Code)
	if err != nil {
		return nil, err
	}
	gate.CountJoinAttempt(ctx)
	request, secret, err := s.Service.AskToJoin(ctx, in, r.Body.Name, deref(r.Body.ExternalIDs))
	return api.AskToJoin201JSONResponse{
		Body:    api.CreatedJoinRequest{JoinRequest: joinRequestOut(request), Token: secret},
		Headers: api.AskToJoin201ResponseHeaders{Location: "/v1/invitations/" + in.Code + "/requests/" + request.ID},
	}, err
}

func (s *server) GetJoinRequest(
	ctx context.Context, r api.GetJoinRequestRequestObject,
) (api.GetJoinRequestResponseObject, error) {
	in, err := s.invited(ctx, r.Code)
	if err != nil {
		return nil, err
	}
	request, err := in.Request(r.RequestID)
	return api.GetJoinRequest200JSONResponse(joinRequestOut(request)), err
}

func invitationOut(origin string, in store.Invitation) api.Invitation {
	return api.Invitation{
		Code:      in.Code,
		URL:       origin + "/#join=" + in.Code,
		QRURL:     origin + "/v1/invitations/" + in.Code + "/qr.png",
		ExpiresAt: in.ExpiresAt,
		Requests:  mapSlice(service.PendingRequests(in), joinRequestOut),
	}
}

func joinRequestOut(r store.JoinRequest) api.JoinRequest {
	return api.JoinRequest{
		ID:          r.ID,
		Name:        r.Name,
		ExternalIDs: orEmpty(r.ExternalIDs),
		Check:       r.Check,
		Status:      api.JoinStatus(r.Status),
		CreatedAt:   r.CreatedAt,
	}
}
