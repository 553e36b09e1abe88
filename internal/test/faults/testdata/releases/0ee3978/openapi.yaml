openapi: 3.0.3
info:
  title: Croupier
  version: 1.0.0
  license: {name: MIT, url: "https://opensource.org/license/mit"}
  description: |
    In-game gambling for tabletop role-playing games. The server holds all state: a frontend keeps a
    token and an id, and one GET of a game says how it stands and who must do what next.

    **To try it,** press *Authorize* and give the admin token (`croupier admin-token` prints it).
    Create a campaign, then authorize again with the `gm_token` of the answer.

    - **Money** is fictional, and always a whole number of the campaign's smallest unit.
    - **Roles.** Each operation's `x-roles` lists who may call it. Balances are seen only by the game
      master and the character's own player; so are skills and dice, unless the campaign has `open_dice`.
      What a caller may not see is left out.
    - **Errors** are problem documents with a stable `code`. A request refused with a 4xx status changes nothing.
    - **Retries** are safe with an `Idempotency-Key`; `expected_version` and `expected_round` stop double clicks.
    - **Caching.** Every GET here, the streams and downloads aside, has an `ETag`, and answers 304 to a matching `If-None-Match`.
      A PATCH or DELETE sent with an `If-Match` that is stale is refused with 412, `precondition_failed`.
    - **Growth.** Later releases may add fields to any object in an answer, and values to any enum in one, problem
      codes and event types included, and may raise limits. Ignore the fields that you do not know, and have a fallback for such values.
      So where a request has `Ruleset` or `Skills`, an answer has `AnyRuleset` or `AnySkills`, which take more.
      Requests are strict: an unknown field or value is refused.
servers:
  - {url: /, description: This server.}
security:
  - bearer: []
tags:
  - {name: Campaigns, description: "One group's world, and the tokens that open it."}
  - {name: Invitations, description: "One link or code with which a whole table asks to join, and the game master approves."}
  - {name: Characters, description: "Who gambles, their purses, and the ledger of every coin."}
  - {name: Sessions, description: "One gambler against the house, on Luck and Gambling rolls or on several checks."}
  - {name: Pots, description: "A table that antes into a pot and wins it with the best check."}
  - {name: Tournaments, description: "Elimination on Luck and Gambling rolls, at one table or many."}
  - {name: Presets, description: "A game's settings and seats, kept under a name for the game master to start when the time comes."}
  - {name: Bets, description: "Side bets against the house on a pot or a tournament, at prices from its odds."}
  - {name: Fairness, description: "Dice that can be checked: a commitment, the players' cuts, and a proof once the seed is revealed."}
  - {name: Odds, description: "What a game is likely to do, worked out from the rules that play it."}
  - {name: Brackets, description: "A tournament's page, pictures and data, for campaign sites. The links ignore query parameters that they do not know."}
  - {name: Pages, description: "A campaign's public page, with its pictures, feed and data. The links ignore query parameters that they do not know."}
  - {name: Events, description: "What changed in a campaign, as a list or a live stream."}
  - {name: Webhooks, description: "A campaign's events, sent to Discord, Slack or a program of your own."}
  - {name: Backups, description: "The server's automatic backups of its whole database, for the admin."}

paths:
  /v1/campaigns:
    post:
      operationId: createCampaign
      tags: [Campaigns]
      x-roles: [admin]
      summary: Create a campaign
      description: >-
        Starts a campaign, and returns its first game master's token, which is shown this once. On a server run
        with `--open-signup`, anyone may call it, with no token. The token in the link that `serve` prints while there is
        no campaign may call it once.
      security: [{bearer: []}, {}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewCampaign"}}
      responses:
        "201":
          description: The campaign and its game master's token.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/CreatedCampaign"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listCampaigns
      tags: [Campaigns]
      x-roles: [admin]
      summary: List campaigns
      description: >-
        Every campaign on the server, newest first.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of campaigns.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CampaignList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
    get:
      operationId: getCampaign
      tags: [Campaigns]
      x-roles: [admin, gm, player, spectator]
      summary: Read a campaign
      description: >-
        The campaign's settings. Its game master also sees `house_balance`.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The campaign.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Campaign"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updateCampaign
      tags: [Campaigns]
      x-roles: [gm]
      summary: Change a campaign
      description: >-
        Changes the fields named. A new `ruleset` holds for games created afterwards.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/CampaignPatch"}}
      responses:
        "200":
          description: The campaign.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Campaign"}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteCampaign
      tags: [Campaigns]
      x-roles: [admin, gm]
      summary: Delete a campaign
      description: >-
        Deletes the campaign and all that is in it. Its tokens, links and webhooks stop working.
        Only a backup can bring it back.
      responses:
        "204":
          description: The campaign is gone.
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}/export:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
    get:
      operationId: exportCampaign
      tags: [Campaigns]
      x-roles: [gm]
      x-file: true
      summary: Export a campaign
      description: >-
        The whole campaign at one moment, but for its tokens, links and webhooks, as docs/export.md describes it. It holds
        the seeds, and so the dice to come: keep it private.
      responses:
        "200":
          description: The file, as it is written. If that fails, the connection is broken off.
          content:
            application/gzip: {schema: {type: string, format: binary, description: An export.}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/imports:
    post:
      operationId: importCampaign
      tags: [Campaigns]
      x-roles: [admin]
      x-file: true
      summary: Import a campaign
      description: >-
        Makes a new campaign from an export of 256 MiB at most, and answers as creating one does. Whoever may create a campaign
        may call it. A file that is damaged, edited or from a newer release is `invalid_archive`, and leaves nothing behind.
      security: [{bearer: []}, {}]
      requestBody:
        required: true
        content:
          application/gzip: {schema: {type: string, format: binary, description: An export.}}
      responses:
        "201":
          description: The campaign and its game master's token.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/CreatedCampaign"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/backups:
    get:
      operationId: getBackups
      tags: [Backups]
      x-roles: [admin]
      summary: See how the backups stand
      description: Whether this server backs its database up by itself, when it last did, and whether an attempt has failed since.
      responses:
        "200":
          description: How the backups stand.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Backups"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/backups/latest:
    get:
      operationId: downloadBackup
      tags: [Backups]
      x-roles: [admin]
      x-file: true
      summary: Download the latest backup
      description: >-
        The file that `croupier restore` takes, or `not_found` if none has been made. It holds every campaign, with its
        links and seeds: keep it private.
      responses:
        "200":
          description: The file.
          content:
            application/octet-stream: {schema: {type: string, format: binary, description: A backup.}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}/tokens:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
    post:
      operationId: createToken
      tags: [Campaigns]
      x-roles: [admin, gm]
      summary: Mint a token
      description: >-
        Makes a token for a game master, a player or spectators. The secret is shown this once, and stored only
        as a hash. The admin may call this for a game master who has lost theirs.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewToken"}}
      responses:
        "201":
          description: The token, with its secret.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/CreatedToken"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listTokens
      tags: [Campaigns]
      x-roles: [gm]
      summary: List tokens
      description: >-
        The campaign's tokens, newest first, without their secrets.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of tokens.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TokenList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}/tokens/{token_id}:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
      - $ref: "#/components/parameters/TokenId"
    get:
      operationId: getToken
      tags: [Campaigns]
      x-roles: [gm]
      summary: Read a token
      description: >-
        One token, without its secret.
      responses:
        "200":
          description: The token.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TokenInfo"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updateToken
      tags: [Campaigns]
      x-roles: [gm]
      summary: Change what a player may do
      description: >-
        Changes a player's characters, or whether they may enter real dice. It applies at once, on every server and to the
        token's open streams. If anything changes, there is a `token.updated` event.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/TokenPatch"}}
      responses:
        "200":
          description: The token.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TokenInfo"}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: revokeToken
      tags: [Campaigns]
      x-roles: [gm]
      summary: Revoke a token
      description: >-
        The token stops working at once, on every server, and its streams end.
      responses:
        "204":
          description: The token is revoked.
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}/invitation:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
    post:
      operationId: invite
      tags: [Invitations]
      x-roles: [gm]
      summary: Invite the table
      description: >-
        Opens one link and short code with which anyone may ask to join. If one is open, it keeps its code and its
        requests, and gets the new time.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewInvitation"}}
      responses:
        "200":
          description: The invitation.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Invitation"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getInvitation
      tags: [Invitations]
      x-roles: [gm]
      summary: Read the invitation
      description: >-
        The open invitation, with the requests that wait for an answer, or 404. Requests make no events, so ask again
        every few seconds while it is open.
      responses:
        "200":
          description: The invitation.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Invitation"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: endInvitation
      tags: [Invitations]
      x-roles: [gm]
      summary: End the invitation
      description: >-
        Its code stops working, and waiting requests are dropped. Those who were approved keep their tokens.
      responses:
        "204":
          description: There is no invitation.
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}/invitation/requests/{request_id}/approve:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
      - $ref: "#/components/parameters/JoinRequestId"
    post:
      operationId: approveJoinRequest
      tags: [Invitations]
      x-roles: [gm]
      summary: Approve a request to join
      description: >-
        The token that its sender was given becomes a player's, labelled with their name. A request that has been
        answered is `stale`.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Approval"}}
      responses:
        "200":
          description: The request.
          content:
            application/json: {schema: {$ref: "#/components/schemas/JoinRequest"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}/invitation/requests/{request_id}/decline:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
      - $ref: "#/components/parameters/JoinRequestId"
    post:
      operationId: declineJoinRequest
      tags: [Invitations]
      x-roles: [gm]
      summary: Decline a request to join
      description: >-
        The token that its sender was given will never work. A request that has been answered is `stale`.
      responses:
        "200":
          description: The request.
          content:
            application/json: {schema: {$ref: "#/components/schemas/JoinRequest"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/invitations/{code}:
    parameters:
      - $ref: "#/components/parameters/InvitationCode"
    get:
      operationId: openInvitation
      tags: [Invitations]
      x-roles: [anyone]
      summary: See what a code invites to
      description: >-
        The name and language of the campaign. An address may try 20 wrong codes a minute.
      security: []
      responses:
        "200":
          description: What the invitation is to.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Invited"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/invitations/{code}/qr.png:
    parameters:
      - $ref: "#/components/parameters/InvitationCode"
    get:
      operationId: getInvitationQR
      tags: [Invitations]
      x-roles: [anyone]
      summary: Get an invitation's QR code
      description: >-
        A picture of the invitation's `url`, for phones to scan.
      security: []
      responses:
        "200":
          description: The QR code.
          content:
            image/png: {schema: {type: string, format: binary}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/invitations/{code}/requests:
    parameters:
      - $ref: "#/components/parameters/InvitationCode"
    post:
      operationId: askToJoin
      tags: [Invitations]
      x-roles: [anyone]
      summary: Ask to join
      description: >-
        The answer has a `token`, shown this once, which works when the game master has approved the request.
      security: []
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewJoinRequest"}}
      responses:
        "201":
          description: The request, with its token.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/CreatedJoinRequest"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/invitations/{code}/requests/{request_id}:
    parameters:
      - $ref: "#/components/parameters/InvitationCode"
      - $ref: "#/components/parameters/JoinRequestId"
    get:
      operationId: getJoinRequest
      tags: [Invitations]
      x-roles: [anyone]
      summary: See whether a request was approved
      description: >-
        Ask every few seconds while it is `pending`. Once the invitation has ended this is 404, and `GET /v1/me`
        tells whether the token works.
      security: []
      responses:
        "200":
          description: The request.
          content:
            application/json: {schema: {$ref: "#/components/schemas/JoinRequest"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me:
    get:
      operationId: getMe
      tags: [Campaigns]
      x-roles: [admin, gm, player, spectator]
      summary: Read who you are
      description: >-
        What the token sent may do, and in which campaign.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The caller.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Me"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/webhooks:
    post:
      operationId: createWebhook
      tags: [Webhooks]
      x-roles: [gm]
      summary: Add a webhook
      description: >-
        The campaign's events go to the address from now on, in order and at least once, as a spectator sees them. The
        address is never shown again. A campaign can have 10 webhooks. If a chat has a working webhook with this address and
        these types already, the answer is that one, so a retry does not double its posts.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewWebhook"}}
      responses:
        "201":
          description: The webhook, with any secret.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/CreatedWebhook"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listWebhooks
      tags: [Webhooks]
      x-roles: [gm]
      summary: List webhooks
      description: >-
        All of the campaign's webhooks, newest first.
      responses:
        "200":
          description: The webhooks.
          content:
            application/json: {schema: {$ref: "#/components/schemas/WebhookList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/webhooks/{id}:
    parameters:
      - $ref: "#/components/parameters/WebhookId"
    get:
      operationId: getWebhook
      tags: [Webhooks]
      x-roles: [gm]
      summary: Read a webhook
      description: >-
        How far it has got, and why it last failed.
      responses:
        "200":
          description: The webhook.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Webhook"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: removeWebhook
      tags: [Webhooks]
      x-roles: [gm]
      summary: Remove a webhook
      description: >-
        Nothing more is sent, but for a delivery that is under way.
      responses:
        "204":
          description: The webhook is gone.
        default: {$ref: "#/components/responses/Problem"}

  /v1/webhooks/{id}/test:
    parameters:
      - $ref: "#/components/parameters/WebhookId"
    post:
      operationId: testWebhook
      tags: [Webhooks]
      x-roles: [gm]
      summary: Send a test
      description: >-
        Sends a message that is no event, even to a disabled webhook, and waits to say how that went. Leave two seconds between tests.
        While the destination has asked for a wait, nothing is sent. A test that arrives brings the next retry forward.
      responses:
        "200":
          description: Whether it arrived.
          content:
            application/json: {schema: {$ref: "#/components/schemas/WebhookTest"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/webhooks/{id}/resume:
    parameters:
      - $ref: "#/components/parameters/WebhookId"
    post:
      operationId: resumeWebhook
      tags: [Webhooks]
      x-roles: [gm]
      summary: Resume a webhook
      description: >-
        One that is disabled, or waiting to retry, tries again at once.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Resumption"}}
      responses:
        "200":
          description: The webhook.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Webhook"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/characters:
    post:
      operationId: createCharacter
      tags: [Characters]
      x-roles: [gm]
      summary: Create a character
      description: >-
        Adds a character with a purse. An opening `balance` comes from `outside`, and shows in the ledger.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewCharacter"}}
      responses:
        "201":
          description: The character.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/Character"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listCharacters
      tags: [Characters]
      x-roles: [gm, player, spectator]
      summary: List characters
      description: >-
        The campaign's characters, newest first. An NPC is shown only to the game master, and to a player whose token names it.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/ExternalIdFilter"
        - $ref: "#/components/parameters/Archived"
      responses:
        "200":
          description: A page of characters.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CharacterList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/characters/{id}:
    parameters:
      - $ref: "#/components/parameters/CharacterId"
    get:
      operationId: getCharacter
      tags: [Characters]
      x-roles: [gm, player, spectator]
      summary: Read a character
      description: >-
        One character. An NPC is `not_found` to all but the game master and a player whose token names it.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The character.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Character"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updateCharacter
      tags: [Characters]
      x-roles: [gm]
      summary: Change a character
      description: >-
        Changes the fields named. Seats already taken keep the name and skills that they copied. A balance
        changes through an adjustment.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/CharacterPatch"}}
      responses:
        "200":
          description: The character.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Character"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/characters/{id}/adjustments:
    parameters:
      - $ref: "#/components/parameters/CharacterId"
    post:
      operationId: adjustCharacter
      tags: [Characters]
      x-roles: [gm]
      summary: Add or take money
      description: >-
        Moves money between the character's purse and the world outside the games.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Adjustment"}}
      responses:
        "200":
          description: The character, with the new balance.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Character"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/characters/{id}/record:
    parameters:
      - $ref: "#/components/parameters/CharacterId"
    get:
      operationId: getRecord
      tags: [Characters]
      x-roles: [gm, player, spectator]
      summary: Read a character's record
      description: >-
        The character's games of every kind, newest first, and how it did in each. It is for whoever can read the character.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json: {schema: {$ref: "#/components/schemas/RecordList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/transfers:
    post:
      operationId: transfer
      tags: [Characters]
      x-roles: [gm, player]
      summary: Move money between two characters
      description: >-
        A player may give what their own character's purse holds, to any character that they can see. The game master may
        draw on credit too.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewTransfer"}}
      responses:
        "200":
          description: What it did to the two purses.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Transfer"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/ledger:
    get:
      operationId: listLedger
      tags: [Characters]
      x-roles: [gm, player, spectator]
      summary: Read the ledger
      description: >-
        Every movement of money. A player sees the lines of their own characters' purses, and a
        spectator none. To mirror a purse elsewhere, apply the lines `after` the last `seq` seen.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/CharacterFilter"
        - $ref: "#/components/parameters/GameFilter"
      responses:
        "200":
          description: A page of ledger lines.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Ledger"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/ledger.csv:
    get:
      operationId: getLedgerCSV
      tags: [Characters]
      x-roles: [gm, player, spectator]
      x-file: true
      summary: Download the ledger for a spreadsheet
      description: >-
        All the lines that `/v1/ledger` would list, with names in place of ids. Amounts have the currency's decimals. Where the
        campaign's language has a decimal comma, so do they, and fields are parted by semicolons. The last column, `unit`, names what
        the amounts count.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/CharacterFilter"
        - $ref: "#/components/parameters/GameFilter"
      responses:
        "200":
          description: The file.
          content:
            text/csv: {schema: {type: string, format: binary, description: CSV in UTF-8.}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/leaderboard:
    get:
      operationId: getLeaderboard
      tags: [Characters]
      x-roles: [gm, player, spectator]
      summary: Read the leaderboard
      description: >-
        The characters who have played, highest `net` first. An NPC is shown only to the game master, and to a player whose token names it.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of standings.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions:
    post:
      operationId: createSession
      tags: [Sessions]
      x-roles: [gm]
      summary: Create a session
      description: >-
        Seats one gambler against the house. No money moves until an hour is played.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewSession"}}
      responses:
        "201":
          description: The new session.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionUpdate"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listSessions
      tags: [Sessions]
      x-roles: [gm, player, spectator]
      summary: List sessions
      description: >-
        The campaign's sessions, newest first.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/ExternalIdFilter"
        - $ref: "#/components/parameters/StatusFilter"
        - $ref: "#/components/parameters/CharacterFilter"
        - $ref: "#/components/parameters/Archived"
      responses:
        "200":
          description: A page of sessions.
          content:
            application/json: {schema: {$ref: "#/components/schemas/GameList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    get:
      operationId: getSession
      x-cached: true
      tags: [Sessions]
      x-roles: [gm, player, spectator]
      summary: Read a session
      description: >-
        How the session stands.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The session.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Session"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updateSession
      tags: [Sessions]
      x-roles: [gm]
      summary: Change a session
      description: >-
        Changes the session's `name`, `notes`, `gm_notes` or `max_stake`, or once it has ended, `archived`.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/SessionPatch"}}
      responses:
        "200":
          description: The session as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/story.md:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    get:
      operationId: getSessionStory
      tags: [Sessions]
      x-roles: [gm, player, spectator]
      summary: Save a session's story
      description: >-
        Its seats, rounds and outcome as Markdown, in the campaign's language. Every role gets what a spectator may see.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The file.
          content:
            text/markdown: {schema: {type: string, format: binary, description: Markdown in UTF-8.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/rounds:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    post:
      operationId: playSession
      tags: [Sessions]
      x-roles: [gm, player]
      summary: Play an hour
      description: >-
        Plays an hour at the stake given, with the rolls entered or the server's. With `hours`, plays that many
        with the server's dice, stopping when the purse no longer covers the stake. A player may play their own
        character's session.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/SessionPlay"}}
      responses:
        "200":
          description: The session, with the rounds played.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionUpdate"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listSessionRounds
      tags: [Sessions]
      x-roles: [gm, player, spectator]
      summary: List a session's rounds
      description: >-
        The rounds that stand. Undone rounds are gone.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Order"
      responses:
        "200":
          description: A page of rounds.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionRoundList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/rounds/undone:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    get:
      operationId: getUndoneSessionRound
      tags: [Sessions]
      x-roles: [gm, player, spectator]
      summary: Read the hour that was undone
      description: >-
        The coming hour as it was last played, before an undo took it back, so that it can be played again with one roll mended.
        It is `not_found` if that hour has not been played, or not within the session's last 200 events.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The hour.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionRound"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/undo:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    post:
      operationId: undoSession
      tags: [Sessions]
      x-roles: [gm]
      summary: Undo the last action
      description: >-
        Takes back the last call that changed the session, money included, and reopens it if that call ended it.
        Call again to go further back. Refused with `insufficient_funds` if the winnings are spent.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Undo"}}
      responses:
        "200":
          description: The session as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/close:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    post:
      operationId: closeSession
      tags: [Sessions]
      x-roles: [gm, player]
      summary: Close a session
      description: >-
        Ends the session. A player may close their own character's.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/SessionClose"}}
      responses:
        "200":
          description: The session as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/seats/{seat}:
    parameters:
      - $ref: "#/components/parameters/SessionId"
      - $ref: "#/components/parameters/SeatNumber"
    patch:
      operationId: updateSessionSeat
      tags: [Sessions]
      x-roles: [gm]
      summary: Change a seat
      description: >-
        Changes the fields named, for the rolls not yet made. The seat's character stays as it is.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/SeatPatch"}}
      responses:
        "200":
          description: The session as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots:
    post:
      operationId: createPot
      tags: [Pots]
      x-roles: [gm]
      summary: Create a pot
      description: >-
        Seats a table. No money moves until the first round opens.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewPot"}}
      responses:
        "201":
          description: The new pot.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listPots
      tags: [Pots]
      x-roles: [gm, player, spectator]
      summary: List pots
      description: >-
        The campaign's pots, newest first.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/ExternalIdFilter"
        - $ref: "#/components/parameters/StatusFilter"
        - $ref: "#/components/parameters/CharacterFilter"
        - $ref: "#/components/parameters/Archived"
      responses:
        "200":
          description: A page of pots.
          content:
            application/json: {schema: {$ref: "#/components/schemas/GameList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}:
    parameters:
      - $ref: "#/components/parameters/PotId"
    get:
      operationId: getPot
      x-cached: true
      tags: [Pots]
      x-roles: [gm, player, spectator]
      summary: Read a pot
      description: >-
        How the pot stands, and who must do what next.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The pot.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Pot"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updatePot
      tags: [Pots]
      x-roles: [gm]
      summary: Change a pot
      description: >-
        Changes the pot's `name`, `notes`, `gm_notes`, `wait_for_gm`, `pc_dice` or `npc_dice`; between rounds, its `wager`; and once it has ended, `archived`.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/PotPatch"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/story.md:
    parameters:
      - $ref: "#/components/parameters/PotId"
    get:
      operationId: getPotStory
      tags: [Pots]
      x-roles: [gm, player, spectator]
      summary: Save a pot's story
      description: >-
        Its seats, rounds and outcome as Markdown, in the campaign's language. Every role gets what a spectator may see.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The file.
          content:
            text/markdown: {schema: {type: string, format: binary, description: Markdown in UTF-8.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/rounds:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: playPot
      tags: [Pots]
      x-roles: [gm]
      summary: Finish a round
      description: >-
        Takes any inputs given and finishes the round now. The server makes the checks that are missing, and
        symbols that nobody aimed take their default aims.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/PotPlay"}}
      responses:
        "200":
          description: The pot, with the rounds played.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listPotRounds
      tags: [Pots]
      x-roles: [gm, player, spectator]
      summary: List a pot's rounds
      description: >-
        The rounds that stand. Undone rounds are gone.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Order"
      responses:
        "200":
          description: A page of rounds.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotRoundList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/moves:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: movePot
      tags: [Pots]
      x-roles: [gm, player]
      summary: Hand in a move
      description: >-
        Takes inputs for some seats and waits for the rest. The first input of a round takes every ante. When no
        PC's check is awaited the NPCs roll; then PCs with advantages or Triumphs aim them; then, with
        `wait_for_gm`, the game master finishes the round through `/rounds`. A player moves for their own
        characters' seats.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/PotMove"}}
      responses:
        "200":
          description: The pot, with the round if this move finished it.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/rounds/undone:
    parameters:
      - $ref: "#/components/parameters/PotId"
    get:
      operationId: getUndonePotRound
      tags: [Pots]
      x-roles: [gm, player, spectator]
      summary: Read the rolls that were undone
      description: >-
        Each seat's check and aims in the coming round, as an undo last took them back, so that they can be mended and sent again.
        It is `not_found` if there are none within the pot's last 200 events.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The coming round, with the seats that had rolled.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotOpenRound"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/undo:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: undoPot
      tags: [Pots]
      x-roles: [gm]
      summary: Undo the last action
      description: >-
        Takes back the last call that changed the pot, money included, and reopens it if that call ended it.
        Call again to go further back. Refused with `insufficient_funds` if the winnings are spent.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Undo"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/close:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: closePot
      tags: [Pots]
      x-roles: [gm]
      summary: Close a pot
      description: >-
        Ends the pot, dropping any open round, and settles the money in it. Before `committed_rounds` have been
        played, it needs `force`.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/PotClose"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/seats:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: joinPot
      tags: [Pots]
      x-roles: [gm, player]
      summary: Add a seat
      description: >-
        Seats a gambler between rounds.
        With `open_seating`, a player may seat a character of their own, giving only `character_id` and `skill`,
        unless the dice are known or bets are open. Its purse must hold what the seat could owe in its first round.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/PotJoin"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/seats/{seat}:
    parameters:
      - $ref: "#/components/parameters/PotId"
      - $ref: "#/components/parameters/SeatNumber"
    patch:
      operationId: updatePotSeat
      tags: [Pots]
      x-roles: [gm, player]
      summary: Change a seat
      description: >-
        Changes the fields named, for the rolls not yet made. The seat's character stays as it is. A player may change
        only `sitting_out`, for their own characters, and not while the dice are known or bets are open.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/PotSeatPatch"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/seats/{seat}/leave:
    parameters:
      - $ref: "#/components/parameters/PotId"
      - $ref: "#/components/parameters/SeatNumber"
    post:
      operationId: leavePot
      tags: [Pots]
      x-roles: [gm, player]
      summary: Leave a pot
      description: >-
        Takes a seat out between rounds; its part of a carried pot stays there. Before `committed_rounds` have
        been played, a seat that can ante leaves only by the game master's `force`, and is marked `bailed`. A
        player may do this for their own characters.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/PotLeave"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/seats/{seat}/disqualify:
    parameters:
      - $ref: "#/components/parameters/PotId"
      - $ref: "#/components/parameters/SeatNumber"
    post:
      operationId: disqualifyFromPot
      tags: [Pots]
      x-roles: [gm]
      summary: Disqualify a seat
      description: >-
        Puts a seat out, even one that has left or whose pot has ended. It pays back what it collected in the last finished
        round, as far as its purse can. Bets that are settled stand, and open ones are refunded unless their dice have been seen.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Disqualify"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments:
    post:
      operationId: createTournament
      tags: [Tournaments]
      x-roles: [gm]
      summary: Create a tournament
      description: >-
        Takes every buy-in and draws the first stage's tables.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewTournament"}}
      responses:
        "201":
          description: The new tournament.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listTournaments
      tags: [Tournaments]
      x-roles: [gm, player, spectator]
      summary: List tournaments
      description: >-
        The campaign's tournaments, newest first.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/ExternalIdFilter"
        - $ref: "#/components/parameters/StatusFilter"
        - $ref: "#/components/parameters/CharacterFilter"
        - $ref: "#/components/parameters/Archived"
      responses:
        "200":
          description: A page of tournaments.
          content:
            application/json: {schema: {$ref: "#/components/schemas/GameList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    get:
      operationId: getTournament
      x-cached: true
      tags: [Tournaments]
      x-roles: [gm, player, spectator]
      summary: Read a tournament
      description: >-
        How the tournament stands, and who must do what next.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The tournament.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Tournament"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updateTournament
      tags: [Tournaments]
      x-roles: [gm]
      summary: Change a tournament
      description: >-
        Changes the tournament's `name`, `notes`, `gm_notes`, `wait_for_gm`, `pc_dice` or `npc_dice`, or once it has ended, `archived`.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/TournamentPatch"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/story.md:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    get:
      operationId: getTournamentStory
      tags: [Tournaments]
      x-roles: [gm, player, spectator]
      summary: Save a tournament's story
      description: >-
        Its seats, rounds and outcome as Markdown, in the campaign's language. Every role gets what a spectator may see.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The file.
          content:
            text/markdown: {schema: {type: string, format: binary, description: Markdown in UTF-8.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/rounds:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: playTournament
      tags: [Tournaments]
      x-roles: [gm]
      summary: Finish a round
      description: >-
        Takes any inputs given and finishes the round now, at every table; the server rolls the rest. With
        `until`, it plays on to the end of the stage or of the tournament.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TournamentPlay"}
            examples:
              round: {summary: Let the server roll one round, value: {until: round}}
              end: {summary: Play to the end, value: {until: end}}
              dice: {summary: "Enter a real roll, for a seat that is still in", value: {seats: [{seat: 1, luck: {roll: 42}}]}}
      responses:
        "200":
          description: The tournament, with the rounds played.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listTournamentRounds
      tags: [Tournaments]
      x-roles: [gm, player, spectator]
      summary: List a tournament's rounds
      description: >-
        The rounds that stand. Undone rounds are gone.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Order"
      responses:
        "200":
          description: A page of rounds.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentRoundList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/moves:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: moveTournament
      tags: [Tournaments]
      x-roles: [gm, player]
      summary: Hand in a move
      description: >-
        Takes inputs for some seats and waits for the rest. When no PC's Luck is awaited the NPCs roll; then PCs
        tied last roll Gambling; then, with `wait_for_gm`, the game master finishes the round through `/rounds`.
        A player moves for their own characters' seats.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/TournamentMove"}}
      responses:
        "200":
          description: The tournament, with the round if this move finished it.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/rounds/undone:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    get:
      operationId: getUndoneTournamentRound
      tags: [Tournaments]
      x-roles: [gm, player, spectator]
      summary: Read the rolls that were undone
      description: >-
        Each seat's rolls in the coming round, as an undo last took them back, so that they can be mended and sent again.
        That includes Gambling from the table that no tie called for.
        It is `not_found` if there are none within the tournament's last 200 events.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The coming round, with the seats that had rolled.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentOpenRound"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/undo:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: undoTournament
      tags: [Tournaments]
      x-roles: [gm]
      summary: Undo the last action
      description: >-
        Takes back the last call that changed the tournament, money included, and reopens it if that call ended
        it. Call again to go further back. Refused with `insufficient_funds` if the winnings are spent.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Undo"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/close:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: closeTournament
      tags: [Tournaments]
      x-roles: [gm]
      summary: Close a tournament
      description: >-
        Stops the tournament early, dropping any open round. `split` finishes it; `refund` and `forfeit` cancel
        it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/TournamentClose"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/seats:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: joinTournament
      tags: [Tournaments]
      x-roles: [gm, player]
      summary: Add a seat
      description: >-
        Admits a seat before the first roll. The tables are drawn again, keeping the pins that still fit.
        With `open_seating`, a player may seat a character of their own, giving only `character_id` and `skill`,
        unless the dice are known or bets are open.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/TournamentJoin"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/seats/{seat}:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
      - $ref: "#/components/parameters/SeatNumber"
    patch:
      operationId: updateTournamentSeat
      tags: [Tournaments]
      x-roles: [gm]
      summary: Change a seat
      description: >-
        Changes the fields named, for the rolls not yet made. The seat's character stays as it is.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/SeatPatch"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/seats/{seat}/leave:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
      - $ref: "#/components/parameters/SeatNumber"
    post:
      operationId: leaveTournament
      tags: [Tournaments]
      x-roles: [gm, player]
      summary: Leave a tournament
      description: >-
        Takes a seat out between rounds. Before the first round it gets its buy-in back and no place; afterwards
        it takes the last place still open, and keeps what that pays. A player may do this for their own
        characters.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/TournamentLeave"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/seats/{seat}/disqualify:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
      - $ref: "#/components/parameters/SeatNumber"
    post:
      operationId: disqualifyFromTournament
      tags: [Tournaments]
      x-roles: [gm]
      summary: Disqualify a seat
      description: >-
        Puts a seat out between rounds, in the last place still open. One that is out already can be disqualified too. It
        forfeits the prize for its place. Bets on it lose, but those placed since the last roll are refunded if it was still in.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Disqualify"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/cut:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    post:
      operationId: cutSession
      tags: [Fairness]
      x-roles: [gm, player]
      summary: Cut a session's dice
      description: >-
        Mixes words into the seed, after its commitment and before the first roll, so that nobody could have picked the
        dice. Each seat may cut once, and so may the game master. It leaves `version` as it is, and undo passes over it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewCut"}}
      responses:
        "200":
          description: How the dice now stand.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Fairness"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/reroll:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    post:
      operationId: rerollSession
      tags: [Fairness]
      x-roles: [gm]
      summary: Take new dice for a session
      description: >-
        The server's dice fall anew for whatever is not yet rolled. It undoes nothing, leaves `version` as it is, counts in
        `rerolls`, and is in the proof. Undo passes over it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Reroll"}}
      responses:
        "200":
          description: The session as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/reveal:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    post:
      operationId: revealSession
      tags: [Fairness]
      x-roles: [gm]
      summary: Reveal a session's seed
      description: >-
        Publishes the proof of a game that has ended, which shows every seat's rolls. The game can then no longer be undone.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: How the dice now stand.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Fairness"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/proof:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    get:
      operationId: getSessionProof
      tags: [Fairness]
      x-roles: [gm, player, spectator]
      summary: Read a session's proof
      description: >-
        The seed, and all that was drawn from it, for `croupier verify` or a verifier of your own. It is `no_proof` until
        the seed is revealed.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The proof.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Proof"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/cut:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: cutPot
      tags: [Fairness]
      x-roles: [gm, player]
      summary: Cut a pot's dice
      description: >-
        Mixes words into the seed, after its commitment and before the first roll, so that nobody could have picked the
        dice. Each seat may cut once, and so may the game master. It leaves `version` as it is, and undo passes over it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewCut"}}
      responses:
        "200":
          description: How the dice now stand.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Fairness"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/reroll:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: rerollPot
      tags: [Fairness]
      x-roles: [gm]
      summary: Take new dice for a pot
      description: >-
        The server's dice fall anew for whatever is not yet rolled. It undoes nothing, leaves `version` as it is, counts in
        `rerolls`, and is in the proof. Undo passes over it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Reroll"}}
      responses:
        "200":
          description: The pot as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/reveal:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: revealPot
      tags: [Fairness]
      x-roles: [gm]
      summary: Reveal a pot's seed
      description: >-
        Publishes the proof of a game that has ended, which shows every seat's rolls. The game can then no longer be undone.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: How the dice now stand.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Fairness"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/proof:
    parameters:
      - $ref: "#/components/parameters/PotId"
    get:
      operationId: getPotProof
      tags: [Fairness]
      x-roles: [gm, player, spectator]
      summary: Read a pot's proof
      description: >-
        The seed, and all that was drawn from it, for `croupier verify` or a verifier of your own. It is `no_proof` until
        the seed is revealed.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The proof.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Proof"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/cut:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: cutTournament
      tags: [Fairness]
      x-roles: [gm, player]
      summary: Cut a tournament's dice
      description: >-
        Mixes words into the seed, after its commitment and before the first roll, so that nobody could have picked the
        dice. Each seat may cut once, and so may the game master. It leaves `version` as it is, and undo passes over it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewCut"}}
      responses:
        "200":
          description: How the dice now stand.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Fairness"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/reroll:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: rerollTournament
      tags: [Fairness]
      x-roles: [gm]
      summary: Take new dice for a tournament
      description: >-
        The server's dice fall anew for whatever is not yet rolled. It undoes nothing, leaves `version` as it is, counts in
        `rerolls`, and is in the proof. Undo passes over it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Reroll"}}
      responses:
        "200":
          description: The tournament as it now is.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentUpdate"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/reveal:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: revealTournament
      tags: [Fairness]
      x-roles: [gm]
      summary: Reveal a tournament's seed
      description: >-
        Publishes the proof of a game that has ended, which shows every seat's rolls. The game can then no longer be undone.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: How the dice now stand.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Fairness"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/proof:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    get:
      operationId: getTournamentProof
      tags: [Fairness]
      x-roles: [gm, player, spectator]
      summary: Read a tournament's proof
      description: >-
        The seed, and all that was drawn from it, for `croupier verify` or a verifier of your own. It is `no_proof` until
        the seed is revealed.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The proof.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Proof"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/presets:
    post:
      operationId: createPreset
      tags: [Presets]
      x-roles: [gm]
      summary: Keep a preset
      description: >-
        Keeps a game to start later, or the settings and seats of one that exists. It moves no money, and makes no event
        unless it is `open_to_players`. Its options are checked now, and its purses and number of seats when it starts. A campaign can have 200.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewPreset"}}
      responses:
        "201":
          description: The preset.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/Preset"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listPresets
      tags: [Presets]
      x-roles: [gm, player]
      summary: List presets
      description: >-
        All of the campaign's presets, newest first, without their settings. A player gets those that are open to players.
      responses:
        "200":
          description: The presets.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PresetList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/presets/{id}:
    parameters:
      - $ref: "#/components/parameters/PresetId"
    get:
      operationId: getPreset
      tags: [Presets]
      x-roles: [gm, player]
      summary: Read a preset
      description: >-
        One preset, with its settings. For a player it is `not_found` unless it is open to players.
      responses:
        "200":
          description: The preset.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Preset"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updatePreset
      tags: [Presets]
      x-roles: [gm]
      summary: Change a preset
      description: >-
        Renames it, replaces its game whole, or opens or closes it to players. Games that it has started keep their rules.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/PresetPatch"}}
      responses:
        "200":
          description: The preset.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Preset"}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deletePreset
      tags: [Presets]
      x-roles: [gm]
      summary: Delete a preset
      description: >-
        The games that it has started stay as they are.
      responses:
        "204":
          description: The preset is gone.
        default: {$ref: "#/components/responses/Problem"}

  /v1/presets/{id}/start:
    parameters:
      - $ref: "#/components/parameters/PresetId"
    post:
      operationId: startPreset
      tags: [Presets]
      x-roles: [gm, player]
      summary: Start a game from a preset
      description: >-
        Creates the game, with the skills that its characters have now. The preset stays, to be started again.
        If it is open to players, a start for one character is a visit. A player may start one for a character of their own,
        and gets `no_visits` if it has none left. The game master is not held to that.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/PresetStart"}}
      responses:
        "201":
          description: The new game.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/StartedGame"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/presets/{id}/open:
    parameters:
      - $ref: "#/components/parameters/PresetId"
    post:
      operationId: openPreset
      tags: [Presets]
      x-roles: [gm]
      summary: Open a den again
      description: >-
        Opens a session's preset to players, even if it is open already, and gives every character all its `visits` again.
        Visits that are under way go on.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The preset.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Preset"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/presets/{id}/party:
    parameters:
      - $ref: "#/components/parameters/PresetId"
    post:
      operationId: startPresetForParty
      tags: [Presets]
      x-roles: [gm]
      summary: Start a den for the whole party
      description: >-
        Starts a visit for each character, all in one change, with a `session.created` event for each. It skips those
        who are at the den already, have no visits left, or cannot be seated. It is `no_visits` unless the preset is open to players.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/PartyStart"}}
      responses:
        "200":
          description: Who was seated, and who was not.
          content:
            application/json: {schema: {$ref: "#/components/schemas/StartedParty"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/presets/{id}/visits:
    parameters:
      - $ref: "#/components/parameters/PresetId"
    get:
      operationId: listVisits
      tags: [Presets]
      x-roles: [gm, player]
      summary: Read how everyone did at a den
      description: >-
        Every PC, and any other visitor whom you may know of, oldest first, with their visits since the den was last opened.
        Once it is closed, only the game master can read this.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of characters.
          content:
            application/json: {schema: {$ref: "#/components/schemas/VisitorList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/book:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: openPotBook
      tags: [Bets]
      x-roles: [gm]
      summary: Open betting on a pot
      description: >-
        Opens the book, or sets its terms anew for the bets to come. Everyone can then read the prices, which give skills
        away. It is an action that `/undo` takes back. If the book is already open on these terms, the call succeeds and changes
        nothing, whatever `expected_version` says, so that it can be retried.
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewBook"}}
      responses:
        "200":
          description: The book.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Book"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getPotBook
      tags: [Bets]
      x-roles: [gm, player, spectator]
      summary: Read a pot's book
      description: >-
        Each seat's price, and the bets. A game that never had a book has one that is `closed`.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The book.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Book"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: closePotBook
      tags: [Bets]
      x-roles: [gm]
      summary: Close betting on a pot
      description: >-
        No more bets are taken, and no prices shown. The bets that are in stand.
      responses:
        "204":
          description: The book is closed.
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/book/quote:
    parameters:
      - $ref: "#/components/parameters/PotId"
    get:
      operationId: quotePotBet
      tags: [Bets]
      x-roles: [gm, player, spectator]
      summary: Quote a bet on a pot
      description: >-
        What a bet would pay if it were placed now. Send that as the bet's `min_payout`. Refused as `no_bets` unless the book is `open`.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/QuotedSeat"
        - $ref: "#/components/parameters/QuotedStake"
      responses:
        "200":
          description: The quote.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Quote"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/bets:
    parameters:
      - $ref: "#/components/parameters/PotId"
    post:
      operationId: betOnPot
      tags: [Bets]
      x-roles: [gm, player]
      summary: Bet on a pot
      description: >-
        Bets that a seat wins the next round. The stake waits in the game's account, and the payout is fixed now. A player
        bets for their own characters, and while playing, on no rival. It is an action that `/undo` takes back.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewBet"}}
      responses:
        "200":
          description: The bet.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PlacedBet"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/book:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: openTournamentBook
      tags: [Bets]
      x-roles: [gm]
      summary: Open betting on a tournament
      description: >-
        Opens the book, or sets its terms anew for the bets to come. Everyone can then read the prices, which give skills
        away. It is an action that `/undo` takes back. If the book is already open on these terms, the call succeeds and changes
        nothing, whatever `expected_version` says, so that it can be retried.
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewBook"}}
      responses:
        "200":
          description: The book.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Book"}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getTournamentBook
      tags: [Bets]
      x-roles: [gm, player, spectator]
      summary: Read a tournament's book
      description: >-
        Each seat's price, and the bets. A game that never had a book has one that is `closed`.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The book.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Book"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: closeTournamentBook
      tags: [Bets]
      x-roles: [gm]
      summary: Close betting on a tournament
      description: >-
        No more bets are taken, and no prices shown. The bets that are in stand.
      responses:
        "204":
          description: The book is closed.
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/book/quote:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    get:
      operationId: quoteTournamentBet
      tags: [Bets]
      x-roles: [gm, player, spectator]
      summary: Quote a bet on a tournament
      description: >-
        What a bet would pay if it were placed now. Send that as the bet's `min_payout`. Refused as `no_bets` unless the book is `open`.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/QuotedSeat"
        - $ref: "#/components/parameters/QuotedStake"
      responses:
        "200":
          description: The quote.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Quote"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/bets:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: betOnTournament
      tags: [Bets]
      x-roles: [gm, player]
      summary: Bet on a tournament
      description: >-
        Bets that a seat wins the tournament. The stake waits in the game's account, and the payout is fixed now. A player
        bets for their own characters, and while playing, on no rival. It is an action that `/undo` takes back.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewBet"}}
      responses:
        "200":
          description: The bet.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PlacedBet"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/odds/session:
    get:
      operationId: getSessionOdds
      tags: [Odds]
      x-roles: [anyone]
      summary: Work out the odds of an hour's gambling
      description: >-
        Exactly what one hour of a session does to a purse, in stakes, before any fraction of a coin is cut.
        It needs no token and stores nothing. For narrative dice or `checks`, POST the session instead.
      security: []
      parameters:
        - {name: luck, in: query, required: true, description: "The chance of Luck, in percent, or with totals its bonus.", schema: {type: integer, minimum: -99, maximum: 999, example: 65}}
        - {name: gambling, in: query, required: true, description: "The same for Gambling.", schema: {type: integer, minimum: -99, maximum: 999, example: 50}}
        - {name: ruleset, in: query, description: How the rolls are graded; `brp` if left out., schema: {$ref: "#/components/schemas/Ruleset"}}
        - {name: target, in: query, description: "With totals, what a check must come to.", schema: {type: integer, minimum: 1, maximum: 99}}
        - {name: luck_bonus_dice, in: query, description: "Bonus dice on Luck, or below zero, penalty dice.", schema: {$ref: "#/components/schemas/BonusDice"}}
        - {name: gambling_bonus_dice, in: query, description: The same for Gambling., schema: {$ref: "#/components/schemas/BonusDice"}}
        - {name: pay_table, in: query, description: "A session's `pay_table`, as JSON.", schema: {type: string, maxLength: 1500, example: '{"success": {"success": "1/4"}}'}}
      responses:
        "200":
          description: The odds of an hour.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionOdds"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: previewSessionOdds
      tags: [Odds]
      x-roles: [gm]
      summary: Work out the odds of a session before creating it
      description: The odds that this session would have, under any ruleset. It stores nothing.
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewSession"}}
      responses:
        "200":
          description: The odds of a round.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionOdds"}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/odds/check:
    get:
      operationId: getCheckOdds
      tags: [Odds]
      x-roles: [anyone]
      summary: Work out the odds of a Genesys check
      description: >-
        The dice that a pot would have this gambler roll, and their exact odds. For a cheat, add the pot's
        `cheat_upgrades` to `difficulty_upgrades`. It needs no token and stores nothing.
      security: []
      parameters:
        - {name: characteristic, in: query, required: true, description: The skill's characteristic., schema: {type: integer, minimum: 1, maximum: 10, example: 3}}
        - {name: ranks, in: query, required: true, description: Ranks in the skill., schema: {type: integer, minimum: 0, maximum: 10, example: 2}}
        - {name: difficulty, in: query, description: Difficulty dice; 2 if left out., schema: {$ref: "#/components/schemas/Difficulty"}}
        - {name: npc_count, in: query, description: The NPCs of a simplified pot. Leave it out for a competitive one., schema: {$ref: "#/components/schemas/NpcCount"}}
        - {name: boost, in: query, description: Boost dice., schema: {type: integer, minimum: 0, maximum: 10, default: 0}}
        - {name: setback, in: query, description: Setback dice., schema: {type: integer, minimum: 0, maximum: 10, default: 0}}
        - {name: upgrades, in: query, description: Upgrades to the ability dice., schema: {type: integer, minimum: 0, maximum: 10, default: 0}}
        - {name: difficulty_upgrades, in: query, description: Upgrades to the difficulty dice., schema: {type: integer, minimum: 0, maximum: 10, default: 0}}
      responses:
        "200":
          description: The odds of the check.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CheckOdds"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/{id}/odds:
    parameters:
      - $ref: "#/components/parameters/SessionId"
    get:
      operationId: getOwnSessionOdds
      tags: [Odds]
      x-roles: [gm, player, spectator]
      summary: Work out the odds of a session's next hour
      description: >-
        Exact, with the session's own rules and its seat's standing modifiers. Odds give skills away, so they are
        `forbidden` to whoever cannot see the seat's.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The odds of an hour.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SessionOdds"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/pots/{id}/odds:
    parameters:
      - $ref: "#/components/parameters/PotId"
    get:
      operationId: getPotOdds
      tags: [Odds]
      x-roles: [gm, player, spectator]
      summary: Work out each seat's chance to win a round
      description: >-
        The exact odds of a fresh round, each seat making its standing check. While a round is open they are
        between the seats that anted, and take no account of the rolls that are in. Odds give skills away, so
        for all but the game master they are `forbidden` unless the campaign has `open_dice`.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The odds of a round.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PotOdds"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/odds:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    get:
      operationId: getTournamentOdds
      tags: [Odds]
      x-roles: [gm, player, spectator]
      summary: Work out each seat's chance to win a tournament
      description: >-
        The odds after the last finished round; an open round is ignored. They are exact at the final table.
        Before it they are simulated, never with the game's own dice, and the first read after a round may
        take a second. Odds give skills away, so for all but the game master they are `forbidden` unless the
        campaign has `open_dice`.
      security: [{bearer: []}, {spectatorQuery: []}]
      responses:
        "200":
          description: The odds of the tournament.
          content:
            application/json: {schema: {$ref: "#/components/schemas/TournamentOdds"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/games:
    get:
      operationId: listGames
      tags: [Events]
      x-roles: [gm, player, spectator]
      summary: List games of all kinds
      description: >-
        The campaign's games, newest first, each with its `kind` and whom it is waiting for.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/ExternalIdFilter"
        - $ref: "#/components/parameters/StatusFilter"
        - $ref: "#/components/parameters/CharacterFilter"
        - $ref: "#/components/parameters/Archived"
      responses:
        "200":
          description: A page of games.
          content:
            application/json: {schema: {$ref: "#/components/schemas/ListedGames"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/events:
    get:
      operationId: listEvents
      tags: [Events]
      x-roles: [gm, player, spectator]
      summary: List events
      description: >-
        One event for each call that changed the campaign, a game or a character. Every role gets the same
        events, each with the fields that it may see.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/GameFilter"
        - $ref: "#/components/parameters/TypeFilter"
        - $ref: "#/components/parameters/Include"
        - name: wait
          in: query
          description: >-
            If there is nothing after `after`, waits up to this many seconds for something, and otherwise gives an empty page. It counts as
            a stream, and like one, takes an `after` past the newest event as the newest. It has no effect with `cursor` or `order=newest`.
          schema: {type: integer, minimum: 0, maximum: 50}
          example: 0
      responses:
        "200":
          description: A page of events.
          content:
            application/json: {schema: {$ref: "#/components/schemas/EventList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/events/stream:
    get:
      operationId: streamEvents
      tags: [Events]
      x-roles: [gm, player, spectator]
      summary: Stream events
      description: >-
        The same events as unnamed server-sent events, `id` being `seq`. The stream starts after
        `Last-Event-ID`, else after `after`, else from now on. It sends a comment every 15 seconds, and ends
        when its token is revoked.
      security: [{bearer: []}, {spectatorQuery: []}]
      parameters:
        - $ref: "#/components/parameters/LastEventId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/GameFilter"
        - $ref: "#/components/parameters/TypeFilter"
        - $ref: "#/components/parameters/Include"
      responses:
        "200":
          description: The stream. Each `data` line is an `Event`.
          content:
            text/event-stream:
              schema: {type: string, description: Server-sent events.}
              example: "id: 7\ndata: {\"seq\":7,\"type\":\"pot.moved\",\"at\":\"2026-03-14T20:15:00Z\",\"game_id\":\"pot_06fq2m8w3k7d5x9t4b1n\",\"version\":2,\"summary\":\"Round 1: Buck makes a move.\"}\n\n"
        default: {$ref: "#/components/responses/Problem"}

  /v1/tournaments/{id}/share:
    parameters:
      - $ref: "#/components/parameters/TournamentId"
    post:
      operationId: shareTournament
      tags: [Brackets]
      x-roles: [gm]
      summary: Share a tournament's bracket
      description: >-
        Returns links that need no token and show this one tournament as a spectator sees it. They stay the
        same until they are revoked. Sharing does not change the game's `version`, and undo passes over it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The links.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Share"}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: unshareTournament
      tags: [Brackets]
      x-roles: [gm]
      summary: Revoke a bracket's links
      description: >-
        The links answer 404 at once, and their streams end. Sharing again makes new ones.
      responses:
        "204":
          description: The tournament is not shared.
        default: {$ref: "#/components/responses/Problem"}

  /brackets/{slug}:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getBracketPage
      tags: [Brackets]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Show a bracket's page
      description: >-
        A page that is complete without scripts, and with them keeps itself current. Any site may frame it.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The page.
          content:
            text/html: {schema: {type: string, description: An HTML document.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /brackets/{slug}/bracket.html:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getBracketFile
      tags: [Brackets]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Save a bracket as one file
      description: >-
        The page as it is now, as a download that needs no server. It never updates, and holds no share link.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The file.
          content:
            text/html: {schema: {type: string, description: An HTML document.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /brackets/{slug}/bracket.svg:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getBracketSVG
      tags: [Brackets]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Draw a bracket as SVG
      description: >-
        A picture that loads nothing from outside. In a big field it draws the tables with PCs and the last
        stages, and sums up the rest.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The picture.
          content:
            image/svg+xml: {schema: {type: string, format: binary, description: An SVG image.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /brackets/{slug}/bracket.png:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getBracketPNG
      tags: [Brackets]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Draw a bracket as PNG
      description: >-
        The same picture, of 6 megapixels at most. A name that the server has no font for is drawn as its seat's number.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The picture.
          content:
            image/png: {schema: {type: string, format: binary, description: A PNG image.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /brackets/{slug}/bracket.json:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getBracketJSON
      tags: [Brackets]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Read a bracket's data
      description: >-
        All that the page is drawn from, for a site that draws its own.
      security: []
      responses:
        "200":
          description: The bracket.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Bracket"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /brackets/{slug}/events:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: streamBracketEvents
      tags: [Brackets]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Stream a bracket's events
      description: >-
        This tournament's events, as `/v1/events/stream` sends them. It ends when the link is revoked.
      security: []
      parameters:
        - $ref: "#/components/parameters/LastEventId"
      responses:
        "200":
          description: The stream. Each `data` line is an `Event`.
          content:
            text/event-stream: {schema: {type: string, description: Server-sent events.}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/campaigns/{id}/share:
    parameters:
      - $ref: "#/components/parameters/CampaignId"
    post:
      operationId: shareCampaign
      tags: [Pages]
      x-roles: [gm]
      summary: Give the campaign a public page
      description: >-
        Returns links that need no token, and stay the same until they are revoked. They show no purse, no skill,
        no NPC's character, and of the tournaments only those that are shared.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The links.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CampaignShare"}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: unshareCampaign
      tags: [Pages]
      x-roles: [gm]
      summary: Revoke the campaign's page
      description: >-
        Its links answer 404 at once. Each tournament's own links stay. Sharing again makes new ones.
      responses:
        "204":
          description: The campaign has no page.
        default: {$ref: "#/components/responses/Problem"}

  /campaigns/{slug}:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getCampaignPage
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Show a campaign's page
      description: >-
        A page that is complete without scripts, and with them keeps itself current. Any site may frame it.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The page.
          content:
            text/html: {schema: {type: string, description: An HTML document.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /campaigns/{slug}/campaign.html:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getCampaignFile
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Save a campaign's page as one file
      description: >-
        The page as it is now, as a download that needs no server. It never updates, and holds no share link.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The file.
          content:
            text/html: {schema: {type: string, description: An HTML document.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /campaigns/{slug}/campaign.json:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getCampaignJSON
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Read a campaign's page as data
      description: >-
        What the page is drawn from, for a site that draws its own.
      security: []
      responses:
        "200":
          description: The data.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CampaignPage"}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /campaigns/{slug}/leaderboard.svg:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getLeaderboardSVG
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Draw the leaderboard as SVG
      description: >-
        The first ten PCs, in a picture that loads nothing from outside.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The picture.
          content:
            image/svg+xml: {schema: {type: string, format: binary, description: An SVG image.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /campaigns/{slug}/leaderboard.png:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getLeaderboardPNG
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Draw the leaderboard as PNG
      description: >-
        The same picture, which is also the page's link preview.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The picture.
          content:
            image/png: {schema: {type: string, format: binary, description: A PNG image.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /campaigns/{slug}/feed.atom:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getCampaignFeed
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Read the recent results as a feed
      description: >-
        An Atom entry for each of the last 20 results. One that is undone leaves the feed.
      security: []
      responses:
        "200":
          description: The feed.
          content:
            application/atom+xml: {schema: {type: string, format: binary, description: An Atom feed.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /campaigns/{slug}/bracket:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getNewestBracket
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Show the newest shared bracket
      description: >-
        The page of the shared tournament that was created last and is not archived. While there is none, a browser gets
        a page that waits for one, and a program whose `Accept` does not name `text/html` gets 404.
      security: []
      parameters:
        - $ref: "#/components/parameters/ThemeChoice"
      responses:
        "200":
          description: The page.
          content:
            text/html: {schema: {type: string, description: An HTML document.}}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/BracketProblem"}

  /oembed:
    get:
      operationId: getOEmbed
      tags: [Pages]
      x-roles: [anyone]
      x-ignores-unknown-query: true
      summary: Say how to embed a link
      description: >-
        oEmbed for a campaign's page, its `bracket_url` and a bracket's page. Each of those names this route in its head.
      security: []
      parameters:
        - {name: url, in: query, required: true, description: "The link, with any `theme`.", schema: {type: string, minLength: 1, maxLength: 500, example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef"}}
        - {name: maxwidth, in: query, description: "The most pixels that the frame may be wide. It is 960 at most.", schema: {type: integer, minimum: 1, maximum: 1000000}}
        - {name: maxheight, in: query, description: "The most pixels that the frame may be tall. It is 720 at most.", schema: {type: integer, minimum: 1, maximum: 1000000}}
        - {name: format, in: query, description: "Only `json` is served.", schema: {type: string, maxLength: 20, example: json}}
      responses:
        "200":
          description: A frame of the page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/OEmbed"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "501":
          description: Another format was asked for.
          content:
            application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
        default: {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: The admin token, or a campaign's game-master, player or spectator token.
    spectatorQuery:
      type: apiKey
      in: query
      name: token
      description: A spectator token, and no other, for `EventSource` and static pages.

  headers:
    Location:
      description: The path of what was created.
      required: true
      schema: {type: string, example: /v1/characters/chr_06fq2m8w3k7d5x9t4b1n}

  responses:
    NotModified:
      description: The `If-None-Match` sent is still the `ETag` of the answer.
    Problem:
      description: >-
        With a 4xx status, the request was refused and changed nothing. After a 5xx a change may have been made:
        repeat it with its `Idempotency-Key`. 429 and 503 come with `Retry-After`.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    BracketProblem:
      description: >-
        A problem, as elsewhere. Only when a link is mistyped or revoked does a browser get a page, and a request
        for an image a picture, with the status 404.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
        text/html: {schema: {type: string, description: An HTML document.}}
        image/svg+xml: {schema: {type: string, format: binary, description: An SVG image.}}
        image/png: {schema: {type: string, format: binary, description: A PNG image.}}

  parameters:
    CampaignId: {name: id, in: path, required: true, description: The campaign's id., schema: {type: string}}
    TokenId: {name: token_id, in: path, required: true, description: "The token's id, not its secret.", schema: {type: string}}
    WebhookId: {name: id, in: path, required: true, description: The webhook's id., schema: {type: string}, example: whk_06fq2m8w3k7d5x9t4b1n}
    InvitationCode: {name: code, in: path, required: true, description: "The invitation's code, in either case.", schema: {type: string}}
    JoinRequestId: {name: request_id, in: path, required: true, description: The request's id., schema: {type: string}}
    PresetId: {name: id, in: path, required: true, description: The preset's id., schema: {type: string}}
    CharacterId: {name: id, in: path, required: true, description: The character's id., schema: {type: string}}
    SessionId: {name: id, in: path, required: true, description: The session's id., schema: {type: string}}
    PotId: {name: id, in: path, required: true, description: The pot's id., schema: {type: string}}
    TournamentId: {name: id, in: path, required: true, description: The tournament's id., schema: {type: string}}
    SeatNumber: {name: seat, in: path, required: true, description: The seat's number., schema: {type: integer, example: 1}}
    Include:
      name: include
      in: query
      description: >-
        With `game`, an event about a game also has `session`, `pot` or `tournament`: the game as you may see it now, which can be later
        than the event, with the event's `new_rounds`. Of several events for one game that are sent together, only the latest has it.
        A very large game is left out, and must be read.
      schema: {$ref: "#/components/schemas/Include"}
    QuotedSeat: {name: seat, in: query, required: true, description: The seat to bet on., schema: {type: integer, minimum: 1, maximum: 1000}, example: 1}
    QuotedStake: {name: stake, in: query, required: true, description: The sum to bet., schema: {type: integer, format: int64, minimum: 1, maximum: 1000000000}, example: 100}
    Slug: {name: slug, in: path, required: true, description: The unguessable part of a share link., schema: {type: string}}
    ThemeChoice:
      name: theme
      in: query
      description: Left out, a picture is light, and the page follows the visitor's setting.
      schema: {$ref: "#/components/schemas/Theme"}
    Limit:
      name: limit
      in: query
      description: The most items to return.
      schema: {type: integer, minimum: 1, maximum: 200, default: 50}
    Cursor:
      name: cursor
      in: query
      description: The `next_cursor` of the page before.
      schema: {type: string, minLength: 1, maxLength: 200}
    After:
      name: after
      in: query
      description: Only what comes after this `seq`, or for rounds, this `number`.
      schema: {type: integer, format: int64, minimum: 0}
    Order:
      name: order
      in: query
      description: Which end of the list comes first.
      schema: {$ref: "#/components/schemas/Order"}
    ExternalIdFilter:
      name: external_id
      in: query
      description: Only the one with this `external_id`.
      schema: {type: string, minLength: 1, maxLength: 200}
    Archived:
      name: archived
      in: query
      description: >-
        True lists the archived ones in place of the others. Left out, a search by `external_id`
        finds either.
      schema: {type: boolean}
    StatusFilter:
      name: status
      in: query
      description: Only games with this status.
      schema: {$ref: "#/components/schemas/GameStatus"}
    CharacterFilter:
      name: character_id
      in: query
      description: Only what this character has a part in.
      schema: {type: string, minLength: 1, maxLength: 200}
    GameFilter:
      name: game_id
      in: query
      description: Only what belongs to this game.
      schema: {type: string, minLength: 1, maxLength: 200}
    TypeFilter:
      name: type
      in: query
      description: Only events of these types, with commas between. A noun, such as `pot`, stands for all of its types.
      schema: {type: string, minLength: 1, maxLength: 500, example: "pot,session.played"}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a retry safe: 1 to 255 characters, bare or in double quotes, new for each action. For at least
        24 hours, the same token sending the same key, path and JSON gets the first successful answer again,
        with `Idempotent-Replayed: true`.
      schema: {type: string, minLength: 1, maxLength: 257}
    LastEventId:
      name: Last-Event-ID
      in: header
      description: The `seq` of the last event received. `EventSource` sends it by itself.
      schema: {type: integer, format: int64, minimum: 0}

  schemas:
    # Words used throughout

    Name:
      type: string
      description: A name. It is text, never markup.
      minLength: 1
      maxLength: 200
      pattern: '\S'
      example: Harvey Walters
    ExternalId:
      type: string
      description: >-
        Your own id for this, such as a virtual tabletop's. Unique among a campaign's characters, and among
        its games; guests may share one. On an NPC character's seat it is hidden, as `character_id` is.
      minLength: 1
      maxLength: 200
      example: Actor.x7Qk2
    NextCursor:
      type: string
      description: Send as `cursor` for the next page. Left out on the last.
      example: Y2hhcmFjdGVyczo0Mg
    Problem:
      type: object
      description: Why a request was refused, as in RFC 9457.
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, description: "Always `about:blank`; `code` tells problems apart.", example: "about:blank"}
        title: {type: string, description: The name of the HTTP status., example: Unprocessable Entity}
        status: {type: integer, description: The HTTP status., example: 422}
        code: {$ref: "#/components/schemas/AnyProblemCode"}
        detail: {type: string, description: "What is wrong and what to do, fit to show a person.", example: The stake may be $50 at most in this session.}
        errors:
          type: array
          description: The field at fault, when one in the body is.
          items: {$ref: "#/components/schemas/FieldError"}
        shortfalls:
          type: array
          description: The purses that hold too little, with `insufficient_funds`, or with `too_few_seats` when too few can ante.
          items: {$ref: "#/components/schemas/Shortfall"}
        import_cause: {$ref: "#/components/schemas/AnyImportCause"}
        line: {type: integer, description: "With `import_cause`, the line of the file that was read last.", example: 12}

    Shortfall:
      type: object
      description: What one purse lacks. Those who may not see that purse get only the `name`.
      required: [name]
      properties:
        character_id: {type: string, description: Whose purse it is., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        amount: {type: integer, format: int64, description: How much more it needs., example: 25}
        credit_limit: {type: integer, format: int64, description: "Its credit limit, if it has credit and that does not reach.", example: 500}
        reserved: {type: integer, format: int64, description: What it must keep for a pot's antes and raises., example: 30}

    ImportCause:
      type: string
      description: Why an import was refused.
      enum: [not_an_export, newer_format, cut_short, damaged, edited, impossible, unbalanced, oversized, over_quota]
    FieldError:
      type: object
      description: What is wrong with one field.
      required: [pointer, detail]
      properties:
        pointer: {type: string, description: A JSON Pointer into the request's body., example: /stake}
        detail: {type: string, description: What is wrong with it., example: The stake may be $50 at most in this session.}
        minimum: {type: integer, format: int64, description: "If the contract bounds the field: its least value, length or number of items.", example: 1}
        maximum: {type: integer, format: int64, description: "And its greatest, or for `stake_over_limit`, the highest stake.", example: 1000000000}
    ProblemCode:
      type: string
      description: The kind of refusal. A code never changes its meaning.
      enum: [malformed_request, invalid_request, unauthenticated, forbidden, not_found, method_not_allowed,
        insufficient_funds, game_over, stale, already_rolled, round_open, already_started, committed, too_few_seats,
        nothing_to_undo, duplicate_external_id, missing_skill, skill_not_allowed, stake_over_limit, invalid_seat,
        invalid_spend, invalid_prizes, limit_exceeded, idempotency_mismatch, too_large, rate_limited, internal,
        unavailable, quota_exceeded, precondition_failed, no_bets, no_proof, invalid_archive, dice_known, bets_open,
        no_visits, game_open, server_rolls]
      example: stake_over_limit

    # Campaigns and tokens

    Ruleset:
      type: string
      description: >-
        The dice, and how they are graded. A d100 under `brp` (Basic Roleplaying and RuneQuest), `brp_table` (the table
        printed in BRP 2023), `coc6` (Call of Cthulhu 5th and 6th) or `coc7`; totals under `dnd5e`, `pf2e` or `2d6`
        (Traveller and Cepheus); or narrative dice under `genesys`. A campaign's default is `brp`. A game's default is
        its campaign's, except that a pot in a d100 campaign has `genesys`. A field that the ruleset has no use for is
        refused.
      enum: [brp, brp_table, coc6, coc7, dnd5e, pf2e, 2d6, genesys]
    Target: {type: integer, description: "With totals, what a check must come to: by default 15 on a d20, and 8 on 2d6.", minimum: 1, maximum: 99, example: 15}
    CurrencyName: {type: string, description: "What the money is called, as in \"39 silver\".", minLength: 1, maxLength: 200, pattern: '\S', example: dollars}
    CurrencySymbol:
      type: string
      description: Written in place of the name, as in "$39", or "39 gp" if it ends in a letter. Empty is none.
      maxLength: 10
      example: $
    CurrencyNameOne: {type: string, description: "The name's singular, as in \"1 dollar\". Empty is the same as `name`.", maxLength: 200, example: dollar}
    CurrencyFormat:
      type: string
      description: How an amount is written, with `{n}` for its number, in place of the symbol and the name. Empty is none.
      maxLength: 40
      example: "{n} kr."
    NewDenomination:
      type: object
      description: One kind of coin.
      additionalProperties: false
      required: [format, value]
      properties:
        format: {type: string, description: "How some of them are written, with `{n}` for their number.", minLength: 1, maxLength: 40, example: "{n}s"}
        value: {type: integer, format: int64, description: What one is worth in the smallest coin., minimum: 1, maximum: 1000000000, example: 12}
        written: {type: boolean, description: "With `false`, the coin is understood when typed, and never used in writing.", example: true}
    NewDenominations:
      type: array
      description: >-
        The coins in which amounts are written, in place of any format, symbol or name: 270 as "£1 2s 6d". One that is
        written must have the value 1, and the currency no `decimals`. Empty is none.
      maxItems: 8
      items: {$ref: "#/components/schemas/NewDenomination"}
      example: [{format: "£{n}", value: 240}, {format: "{n}s", value: 12}, {format: "{n}d", value: 1}]
    Denomination:
      type: object
      description: One kind of coin.
      required: [format, value]
      properties:
        format: {type: string, description: "How some of them are written, with `{n}` for their number.", example: "{n}s"}
        value: {type: integer, format: int64, description: What one is worth in the smallest coin., example: 12}
        written: {type: boolean, description: "With `false`, the coin is understood when typed, and never used in writing.", example: true}
    Locale:
      type: string
      description: >-
        The language of summaries, ledger reasons and pages, with a region if you like: `de`, `de-AT`. `/locales.json`
        lists the languages. The default is `en`. What was written before a change stays as it is.
      minLength: 1
      maxLength: 35
      example: en
    NewCurrency:
      type: object
      description: The campaign's money. The default is whole coins.
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/CurrencyName"}
        symbol: {$ref: "#/components/schemas/CurrencySymbol"}
        name_one: {$ref: "#/components/schemas/CurrencyNameOne"}
        format: {$ref: "#/components/schemas/CurrencyFormat"}
        denominations: {$ref: "#/components/schemas/NewDenominations"}
        decimals: {type: integer, description: "Digits after the point: with 2, the amount 1250 is 12.50. It is 0 by default, and cannot be changed later.", minimum: 0, maximum: 6}
    CurrencyPatch:
      type: object
      description: What to change about the currency.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/CurrencyName"}
        symbol: {$ref: "#/components/schemas/CurrencySymbol"}
        name_one: {$ref: "#/components/schemas/CurrencyNameOne"}
        format: {$ref: "#/components/schemas/CurrencyFormat"}
        denominations: {$ref: "#/components/schemas/NewDenominations"}
    Currency:
      type: object
      description: How the campaign's amounts are written.
      required: [name, decimals]
      properties:
        name: {$ref: "#/components/schemas/CurrencyName"}
        symbol: {$ref: "#/components/schemas/CurrencySymbol"}
        name_one: {$ref: "#/components/schemas/CurrencyNameOne"}
        format: {$ref: "#/components/schemas/CurrencyFormat"}
        denominations: {type: array, description: "The coins in which amounts are written, largest first.", items: {$ref: "#/components/schemas/Denomination"}}
        decimals: {type: integer, description: How many digits of an amount stand after the point., example: 2}
    OpenDice: {type: boolean, description: Whether everyone may see every seat's skills and dice. Off at first., example: false}
    NewCampaign:
      type: object
      description: A campaign to create.
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        locale: {$ref: "#/components/schemas/Locale"}
        currency: {$ref: "#/components/schemas/NewCurrency"}
        ruleset: {$ref: "#/components/schemas/Ruleset"}
        open_dice: {$ref: "#/components/schemas/OpenDice"}
      example: {name: Riverboat Nights, currency: {name: dollars, symbol: $}}
    CampaignPatch:
      type: object
      description: What to change about a campaign.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        locale: {$ref: "#/components/schemas/Locale"}
        currency: {$ref: "#/components/schemas/CurrencyPatch"}
        ruleset: {$ref: "#/components/schemas/Ruleset"}
        open_dice: {$ref: "#/components/schemas/OpenDice"}
      example: {open_dice: true}
    Campaign:
      type: object
      description: One group's world. Characters, games and money never cross from one to another.
      required: [id, name, currency, ruleset, open_dice, created_at]
      properties:
        id: {type: string, description: The campaign's id., example: cmp_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        locale: {$ref: "#/components/schemas/Locale"}
        currency: {$ref: "#/components/schemas/Currency"}
        ruleset: {$ref: "#/components/schemas/AnyRuleset"}
        open_dice: {$ref: "#/components/schemas/OpenDice"}
        house_balance: {type: integer, format: int64, description: What the house has won or lost in games. For the game master alone., example: -50}
        created_at: {type: string, format: date-time, description: When it was created.}
        share: {$ref: "#/components/schemas/CampaignShare"}
    CreatedCampaign:
      description: A new campaign, with the way in.
      allOf:
        - $ref: "#/components/schemas/Campaign"
        - type: object
          required: [gm_token]
          properties:
            gm_token: {type: string, description: The game master's token. It is never shown again., example: gm_EXAMPLEEXAMPLEEXAMPLEEXAMP}
    CampaignList:
      type: object
      description: A page of campaigns.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/Campaign"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    TokenRole:
      type: string
      description: >-
        A `gm` may do everything in the campaign. A `player` reads, and acts for their own characters' seats.
        A `spectator` reads.
      enum: [gm, player, spectator]
    NewToken:
      type: object
      description: A token to mint.
      additionalProperties: false
      required: [role]
      properties:
        role: {$ref: "#/components/schemas/TokenRole"}
        label: {$ref: "#/components/schemas/Name"}
        character_ids:
          type: array
          description: A player's own characters.
          maxItems: 100
          items: {type: string, minLength: 1, maxLength: 200}
        enters_rolls: {type: boolean, description: Whether a player may enter the results of real dice. Off by default.}
      example: {role: spectator, label: Campaign wiki}
    TokenPatch:
      type: object
      description: What to change about a player's token.
      additionalProperties: false
      properties:
        character_ids:
          type: array
          description: All their own characters, in place of those that they had.
          maxItems: 100
          items: {type: string, minLength: 1, maxLength: 200}
        enters_rolls: {type: boolean, description: Whether they may enter the results of real dice.}
      example: {enters_rolls: true}
    TokenInfo:
      type: object
      description: A way into a campaign.
      required: [id, role, character_ids, enters_rolls, created_at]
      properties:
        id: {type: string, description: "The token's id, by which it is revoked.", example: tok_06fq2m8w3k7d5x9t4b1n}
        role: {$ref: "#/components/schemas/AnyTokenRole"}
        label: {$ref: "#/components/schemas/Name"}
        character_ids: {type: array, description: A player's own characters., items: {type: string, example: chr_06fq2m8w3k7d5x9t4b1n}}
        enters_rolls: {type: boolean, description: Whether it may enter the results of real dice. A game master always may.}
        created_at: {type: string, format: date-time, description: When it was minted.}
    CreatedToken:
      description: A new token, with its secret.
      allOf:
        - $ref: "#/components/schemas/TokenInfo"
        - type: object
          required: [token]
          properties:
            token: {type: string, description: "The secret, for `Authorization: Bearer`. It is never shown again.", example: player_EXAMPLEEXAMPLEEXAMPLEEXAMP}
    TokenList:
      type: object
      description: A page of tokens.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/TokenInfo"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    MeRole: {type: string, description: "A token's role, or `admin`.", enum: [admin, gm, player, spectator], example: player}
    Me:
      type: object
      description: Who a token is. The admin has no `campaign`.
      required: [role, character_ids, enters_rolls]
      properties:
        role: {$ref: "#/components/schemas/AnyMeRole"}
        campaign: {$ref: "#/components/schemas/Campaign"}
        character_ids: {type: array, description: A player's own characters., items: {type: string, example: chr_06fq2m8w3k7d5x9t4b1n}}
        enters_rolls: {type: boolean, description: Whether the caller may enter the results of real dice.}
        token_id: {type: string, description: "The token's id, as in the campaign's list of them.", example: tok_06fq2m8w3k7d5x9t4b1n}
        label: {$ref: "#/components/schemas/Name"}

    # Invitations

    NewInvitation:
      type: object
      description: How long to invite for.
      additionalProperties: false
      properties:
        minutes: {type: integer, description: "How long it stays open: 60 by default, and a week at most.", minimum: 1, maximum: 10080}
      example: {minutes: 120}
    Invitation:
      type: object
      description: A way for the whole table to ask to join.
      required: [code, url, qr_url, expires_at, requests]
      properties:
        code: {type: string, description: "The code to type, in either case.", example: K7D5XQ2M}
        url: {type: string, description: "The table screen, ready to ask.", example: "https://croupier.example/#join=K7D5XQ2M"}
        qr_url: {type: string, description: A QR code of `url`., example: "https://croupier.example/v1/invitations/K7D5XQ2M/qr.png"}
        expires_at: {type: string, format: date-time, description: When it ends.}
        requests: {type: array, description: "The requests that wait for an answer, oldest first.", items: {$ref: "#/components/schemas/JoinRequest"}}
    Invited:
      type: object
      description: What an invitation is to.
      required: [campaign_name, locale, expires_at]
      properties:
        campaign_name: {$ref: "#/components/schemas/Name"}
        locale: {$ref: "#/components/schemas/Locale"}
        expires_at: {type: string, format: date-time, description: When the invitation ends.}
    NewJoinRequest:
      type: object
      description: Who is asking.
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        external_ids: {type: array, description: "The `external_id`s of the characters that they say are theirs, as a hint to the game master.", maxItems: 20, items: {$ref: "#/components/schemas/ExternalId"}}
      example: {name: Mabel}
    WebhookFormat: {type: string, description: "`standard` is Standard Webhooks. The others are chat posts.", enum: [standard, discord, slack], example: discord}
    WebhookStatus: {type: string, description: "Whether a webhook is delivering, is waiting after a failure, or has given up.", enum: [active, retrying, disabled]}
    DeliveryReason:
      type: string
      description: >-
        Why a delivery failed. `rate_limited`: the destination asked for a wait. `needs_thread`: the channel is a forum,
        and the address names no thread. `blocked`: the chat's filters refused the post. `thread_closed`: the thread is
        archived or locked. `invalid_post`: the chat found the post itself invalid.
      enum:
        [private_address, unknown_host, unreachable, timeout, certificate, redirect, refused, gone,
        rate_limited, needs_thread, blocked, thread_closed, invalid_post]
    NewWebhook:
      type: object
      description: Where to send events. With no `format`, Discord's and Slack's addresses get their own, and any other `standard`.
      additionalProperties: false
      required: [url]
      properties:
        url: {type: string, description: "The address, over HTTP or HTTPS.", minLength: 1, maxLength: 2000}
        format: {$ref: "#/components/schemas/WebhookFormat"}
        types:
          type: array
          description: Event types, or nouns such as `pot`. By default, `standard` gets every event, and a chat the rounds and endings.
          minItems: 1
          maxItems: 100
          items: {type: string, minLength: 1, maxLength: 100}
      example: {url: "https://wiki.example/hooks/croupier", types: [tournament]}
    Webhook:
      type: object
      description: Where a campaign's events are sent, and how that is going.
      required: [id, domain, format, status, delivered_seq, created_at]
      properties:
        id: {type: string, description: The webhook's id., example: whk_06fq2m8w3k7d5x9t4b1n}
        domain: {type: string, description: The end of the address's host name. The rest is a secret., example: discord.com}
        format: {$ref: "#/components/schemas/AnyWebhookFormat"}
        types: {type: array, description: "The event types that it gets, if it named any.", items: {type: string, example: pot.played}}
        status: {$ref: "#/components/schemas/AnyWebhookStatus"}
        delivered_seq: {type: integer, format: int64, description: The last event that it has sent or passed over., example: 7}
        last_error: {$ref: "#/components/schemas/DeliveryError"}
        retry_at: {type: string, format: date-time, description: "When it will try again, while it is `retrying` and no try is under way."}
        last_skipped: {$ref: "#/components/schemas/SkippedPost"}
        created_at: {type: string, format: date-time, description: When it was added.}
    SkippedPost:
      type: object
      description: The latest event that the chat would never take, and that was passed over. Resuming the webhook clears it.
      required: [seq, error]
      properties:
        seq: {type: integer, format: int64, description: The event's number., example: 6}
        error: {$ref: "#/components/schemas/DeliveryError"}
    CreatedWebhook:
      description: A new webhook.
      allOf:
        - $ref: "#/components/schemas/Webhook"
        - type: object
          properties:
            secret: {type: string, description: What a `standard` one signs with. It is never shown again., example: whsec_EXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAM}
    WebhookList:
      type: object
      description: A campaign's webhooks.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/Webhook"}}
    DeliveryError:
      type: object
      description: A delivery that failed. A webhook's `last_error` is cleared when a later delivery succeeds, or the webhook is resumed.
      required: [reason, detail, at]
      properties:
        reason: {$ref: "#/components/schemas/AnyDeliveryReason"}
        detail: {type: string, description: The reason in English., example: The destination answered with an error.}
        status: {type: integer, description: "The destination's HTTP status, if it answered.", example: 500}
        at: {type: string, format: date-time, description: When.}
    WebhookTest:
      type: object
      description: How a test went.
      required: [delivered]
      properties:
        delivered: {type: boolean, description: Whether the destination took it.}
        error: {$ref: "#/components/schemas/DeliveryError"}
    Resumption:
      type: object
      description: Where to go on from.
      additionalProperties: false
      properties:
        skip: {type: boolean, description: "Whether to drop the events that are waiting. Posts that were undone are still struck out. Off by default."}
      example: {skip: true}
    JoinStatus: {type: string, description: The game master's answer to a request., enum: [pending, approved, declined]}
    JoinRequest:
      type: object
      description: Someone asking to join.
      required: [id, name, external_ids, check, status, created_at]
      properties:
        id: {type: string, description: The request's id., example: req_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        external_ids: {type: array, description: "The characters that they say are theirs, while it is pending.", items: {$ref: "#/components/schemas/ExternalId"}}
        check: {type: string, description: "Three digits to show on both screens, which tell two requests with one name apart.", example: "417"}
        status: {$ref: "#/components/schemas/AnyJoinStatus"}
        created_at: {type: string, format: date-time, description: When they asked.}
    CreatedJoinRequest:
      description: A new request, with the token that its approval brings to life.
      allOf:
        - $ref: "#/components/schemas/JoinRequest"
        - type: object
          required: [token]
          properties:
            token: {type: string, description: "The secret, for `Authorization: Bearer`. It is never shown again.", example: player_EXAMPLEEXAMPLEEXAMPLEEXAMP}
    Approval:
      type: object
      description: What the new player may do.
      additionalProperties: false
      properties:
        character_ids: {type: array, description: Their own characters., maxItems: 100, items: {type: string, minLength: 1, maxLength: 200}}
        enters_rolls: {type: boolean, description: Whether they may enter the results of real dice. Off by default.}
        replaces:
          type: string
          description: The id of a returning player's old token, which is revoked in the same step.
          minLength: 1
          maxLength: 200
      example: {enters_rolls: true}

    # Characters and money

    Kind:
      type: string
      description: >-
        Games wait for a `pc` to roll, and roll for an `npc`. A character is a PC by default, and a guest an NPC.
      enum: [pc, npc]
    Rating:
      type: object
      description: How good a character is at a Genesys skill.
      additionalProperties: false
      required: [characteristic, ranks]
      properties:
        characteristic: {type: integer, description: "Presence for Cool, Cunning for the other two.", minimum: 1, maximum: 10, example: 3}
        ranks: {type: integer, description: Ranks in the skill., minimum: 0, maximum: 10, example: 2}
    Bonuses:
      type: object
      description: >-
        With totals, what each skill adds to the dice, for up to 40 skills. Games roll `gambling`, and for Luck, `luck` if
        there is one. A name has up to 40 characters, and is kept in lower case.
      maxProperties: 40
      additionalProperties: {type: integer, minimum: -99, maximum: 99}
      example: {gambling: 5, insight: 3}
    Skills:
      type: object
      description: >-
        A d100 needs `luck` and `gambling`, or in a pot only `gambling`. Totals need `bonuses`, and narrative dice one
        of the other three. Given again, skills merge by key, and bonuses by name. Secret, unless the campaign has
        `open_dice`.
      additionalProperties: false
      properties:
        luck: {type: integer, description: "The chance of Luck, in percent.", minimum: 0, maximum: 999, example: 65}
        gambling: {type: integer, description: "The chance of Gambling, in percent.", minimum: 0, maximum: 999, example: 50}
        cool: {$ref: "#/components/schemas/Rating"}
        deception: {$ref: "#/components/schemas/Rating"}
        skulduggery: {$ref: "#/components/schemas/Rating"}
        bonuses: {$ref: "#/components/schemas/Bonuses"}
    NewRating:
      type: object
      description: How good a character is at a Genesys skill. Null counts as left out.
      nullable: true
      additionalProperties: false
      required: [characteristic, ranks]
      properties:
        characteristic: {type: integer, description: "Presence for Cool, Cunning for the other two.", minimum: 1, maximum: 10, example: 3}
        ranks: {type: integer, description: Ranks in the skill., minimum: 0, maximum: 10, example: 2}
    NewSkills:
      type: object
      description: >-
        The `Skills` of a new character or seat. One that is null, as on a sheet where it is not yet rolled, counts
        as left out.
      additionalProperties: false
      properties:
        luck: {type: integer, nullable: true, description: "The chance of Luck, in percent.", minimum: 0, maximum: 999, example: 65}
        gambling: {type: integer, nullable: true, description: "The chance of Gambling, in percent.", minimum: 0, maximum: 999, example: 50}
        cool: {$ref: "#/components/schemas/NewRating"}
        deception: {$ref: "#/components/schemas/NewRating"}
        skulduggery: {$ref: "#/components/schemas/NewRating"}
        bonuses: {type: object, nullable: true, description: "As `Bonuses`.", maxProperties: 40, additionalProperties: {type: integer, minimum: -99, maximum: 99}, example: {gambling: 5}}
    OnCredit: {type: boolean, description: Whether the purse may go below zero. Off at first., example: false}
    NewCharacter:
      type: object
      description: A character to create.
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/Kind"}
        balance: {type: integer, format: int64, description: The opening balance; 0 by default. Below zero needs `on_credit`., minimum: -1000000000, maximum: 1000000000}
        on_credit: {$ref: "#/components/schemas/OnCredit"}
        skills: {$ref: "#/components/schemas/NewSkills"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        credit_limit: {type: integer, format: int64, description: "How far below zero `on_credit` may go. Left out, there is no limit.", minimum: 0, maximum: 1000000000000000}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
      example: {name: Harvey, balance: 500, skills: {luck: 65, gambling: 50, cool: {characteristic: 3, ranks: 2}}}
    CharacterPatch:
      type: object
      description: What to change about a character.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/Kind"}
        on_credit: {$ref: "#/components/schemas/OnCredit"}
        skills: {$ref: "#/components/schemas/Skills"}
        external_id: {type: string, nullable: true, description: "Your own id for the character; null removes it.", minLength: 1, maxLength: 200}
        archived: {type: boolean, description: "An archived character keeps its purse and seats, takes no new seat, and leaves the list."}
        remove_skills: {$ref: "#/components/schemas/RemoveSkills"}
        credit_limit: {type: integer, format: int64, nullable: true, description: "How far below zero `on_credit` may go; null lifts the limit.", minimum: 0, maximum: 1000000000000000}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
      example: {skills: {gambling: 55}}
    Character:
      type: object
      description: Someone with a purse.
      required: [id, name, kind, on_credit, archived, created_at]
      properties:
        id: {type: string, description: The character's id., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/AnyKind"}
        balance: {type: integer, format: int64, description: What the purse holds. For the game master and the character's player alone., example: 500}
        on_credit: {$ref: "#/components/schemas/OnCredit"}
        skills: {$ref: "#/components/schemas/AnySkills"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        archived: {type: boolean, description: Whether the character is retired from play., example: false}
        created_at: {type: string, format: date-time, description: When it was created.}
        credit_limit: {type: integer, format: int64, description: "How far below zero `on_credit` may go. Seen as `balance` is.", example: 1000}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
    CharacterList:
      type: object
      description: A page of characters.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/Character"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Adjustment:
      type: object
      description: A change to a purse. Give either `amount` or `balance`.
      additionalProperties: false
      properties:
        amount: {type: integer, format: int64, description: "What to add, or below zero, to take.", minimum: -1000000000, maximum: 1000000000}
        balance: {type: integer, format: int64, description: "What the purse should hold, within 10^9 of what it does.", minimum: -1000000000000000, maximum: 1000000000000000}
        expected_balance: {type: integer, format: int64, description: Refuse as `stale` unless the purse holds this., minimum: -1000000000000000, maximum: 1000000000000000}
        reason: {type: string, description: "Why, for the ledger.", minLength: 1, maxLength: 200}
      example: {amount: 250, reason: Sold the motor car}
    NewTransfer:
      type: object
      description: Money for one character to hand to another.
      additionalProperties: false
      required: [from, to, amount]
      properties:
        from: {type: string, description: The id of the character who pays., minLength: 1, maxLength: 200}
        to: {type: string, description: The id of the one who is paid., minLength: 1, maxLength: 200}
        amount: {type: integer, format: int64, description: How much., minimum: 1, maximum: 1000000000}
        reason: {type: string, description: "Why, for both their ledgers.", minLength: 1, maxLength: 200}
      example: {from: chr_06fq2m8w3k7d5x9t4b1n, to: chr_7d5x9t4b1n06fq2m8w3k, amount: 50, reason: A loan}
    Transfer:
      type: object
      description: Money that has changed hands.
      required: [summary, purses]
      properties:
        summary: {$ref: "#/components/schemas/Summary"}
        purses: {$ref: "#/components/schemas/Purses"}
    AccountKind:
      type: string
      description: >-
        A character's `purse`; a pot's or tournament's `game` account; the `house`; the `guests`, for seats
        without a character; `outside`, for adjustments and added prizes; or `transfer`, which money passes through
        on its way from one purse to another.
      enum: [purse, game, house, guests, outside, transfer]
    Account:
      type: object
      description: One side of a ledger line.
      required: [kind]
      properties:
        kind: {$ref: "#/components/schemas/AnyAccountKind"}
        id: {type: string, description: The id of the purse's character or of the game., example: chr_06fq2m8w3k7d5x9t4b1n}
    LedgerLine:
      type: object
      description: One movement of money.
      required: [seq, event_seq, from, to, amount, reason, at]
      properties:
        seq: {type: integer, format: int64, description: "Counts the campaign's lines from 1, in commit order. A restore skips numbers.", example: 12}
        event_seq: {type: integer, format: int64, description: The event that moved the money., example: 7}
        from: {$ref: "#/components/schemas/Account"}
        to: {$ref: "#/components/schemas/Account"}
        amount: {type: integer, format: int64, description: "How much, always above zero.", example: 200}
        reason: {type: string, description: "Why, for a person to read.", example: winnings}
        game_id: {type: string, description: "The game, if one moved it.", example: ses_06fq2m8w3k7d5x9t4b1n}
        at: {type: string, format: date-time, description: When.}
        balance: {type: integer, format: int64, description: "What the purse held afterwards, if the line touches one.", example: 700}
        game_name: {$ref: "#/components/schemas/Name"}
    Ledger:
      type: object
      description: A page of ledger lines.
      required: [items]
      properties:
        items: {type: array, description: In the `order` asked for., items: {$ref: "#/components/schemas/LedgerLine"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Standing:
      type: object
      description: How one character has done in games.
      required: [character_id, name, net, games, tournament_wins]
      properties:
        character_id: {type: string, description: The character's id., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        net: {type: integer, format: int64, description: "All received less all paid, bets included, in the games counted.", example: 450}
        games: {type: integer, description: "Games in which it played a round or had a bet settled, or which ended with it up or down.", example: 3}
        tournament_wins: {type: integer, description: Tournaments won. A shared first place is no win., example: 1}
        kind: {$ref: "#/components/schemas/AnyKind"}
    Leaderboard:
      type: object
      description: A page of standings.
      required: [items]
      properties:
        items: {type: array, description: Best first., items: {$ref: "#/components/schemas/Standing"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    GameKind: {type: string, description: Which of the games it is., enum: [session, pot, tournament]}
    GameRecord:
      type: object
      description: How a character has done in one game.
      required: [game_id, kind, status, net, created_at]
      properties:
        game_id: {type: string, description: The game's id., example: trn_06fq2m8w3k7d5x9t4b1n}
        kind: {$ref: "#/components/schemas/AnyGameKind"}
        name: {$ref: "#/components/schemas/Name"}
        status: {$ref: "#/components/schemas/AnyGameStatus"}
        net: {type: integer, format: int64, description: All received less all paid so far., example: 100}
        place: {type: integer, description: Where it finished in a tournament., example: 2}
        prize: {type: integer, format: int64, description: "What a finished tournament paid it, if anything.", example: 200}
        bracket_url: {type: string, description: A shared tournament's page., example: "https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef"}
        created_at: {type: string, format: date-time, description: When the game was created.}
    RecordList:
      type: object
      description: A page of a character's games.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/GameRecord"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

    # What the three games share

    GameStatus:
      type: string
      description: Only a tournament that is refunded or forfeited is `cancelled`.
      enum: [open, finished, cancelled]
    Seed:
      type: string
      description: >-
        The same seed and inputs give the same game, so whoever knows it knows the dice. It is never returned, and
        the game cannot be proved. Left out, it comes from secure randomness.
      minLength: 1
      maxLength: 200
    ExpectedVersion: {type: integer, description: Refuse as `stale` unless the game is at this `version`., minimum: 0, maximum: 2147483647}
    ExpectedRound:
      type: integer
      description: >-
        Refuse as `stale` unless this is the round being played, `rounds_played` + 1. Players who move at once
        all share it.
      minimum: 0
      maximum: 2147483647
    MaxRounds: {type: integer, description: The game finishes by itself after this many rounds; a pot plays on while money is carried., minimum: 1, maximum: 1000000, example: 8}
    NpcDice:
      type: string
      description: >-
        Who rolls for NPCs. By default the `server` does, as soon as no PC is awaited. With `table` they are awaited
        like PCs, and the server rolls for one only on `/rounds`, or when a move names its seat and gives no dice.
      enum: [server, table]
    PcDice:
      type: string
      description: >-
        Who rolls for PCs. By default their `players` do, and are awaited. With `server` no PC is awaited, either to roll
        or to aim, and a player's move gets `server_rolls`.
      enum: [players, server]
    SkillName: {type: string, description: One of the fields of `skills`., enum: [luck, gambling, cool, deception, skulduggery, bonuses]}
    RemoveSkills:
      type: array
      description: >-
        Skills to take away. A PC's seat must keep what its game needs, and an NPC's gets the defaults again. To replace
        all the bonuses, remove `bonuses` and give the new ones in the same call.
      maxItems: 6
      items: {$ref: "#/components/schemas/SkillName"}
    WaitForGm: {type: boolean, description: "Whether every round waits for the game master's `/rounds` to finish it. Off by default.", example: false}
    Order:
      type: string
      description: The end of a history that a list begins with.
      enum: [oldest, newest]
      default: oldest
    Game:
      type: object
      description: What every game has.
      required: [id, status, version, rounds_played, can_undo, created_at]
      properties:
        id: {type: string, description: "The game's id: `ses_`, `pot_` or `trn_`, and more.", example: trn_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        status: {$ref: "#/components/schemas/AnyGameStatus"}
        version: {type: integer, description: "Starts at 1 and rises with every action that changes something, an undo too.", example: 2}
        rounds_played: {type: integer, description: How many rounds are finished., example: 1}
        can_undo: {type: boolean, description: Whether it has an action that `/undo` would take back., example: true}
        created_at: {type: string, format: date-time, description: When it was created.}
        finished_at: {type: string, format: date-time, description: When it ended.}
        notes: {$ref: "#/components/schemas/Notes"}
        fairness: {$ref: "#/components/schemas/Fairness"}
        dice_known:
          type: boolean
          description: >-
            Set while the coming round's dice have been seen, because it was undone without new ones. Nobody may then bet, and
            a player may neither leave nor change skill. `/reroll` ends it.
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
        archived: {$ref: "#/components/schemas/GameArchived"}
        visit: {$ref: "#/components/schemas/Visit"}
    GameItem:
      description: A game in a list.
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [seat_count]
          properties:
            seat_count: {type: integer, description: "How many seats it has, counting those that left.", example: 6}
            book_open: {type: boolean, description: "Present if the game master has its book open.", example: true}
            winners: {type: array, description: "For a tournament, the names in first place.", items: {type: string, example: Harvey}}
            share: {$ref: "#/components/schemas/Share"}
    Turn:
      description: One thing that a game is waiting for, and whose turn that makes it.
      allOf:
        - $ref: "#/components/schemas/Wait"
        - type: object
          properties:
            name: {type: string, description: The seat's name., example: Harvey}
            character_id: {type: string, description: "The seat's character, if you may know of it.", example: chr_06fq2m8w3k7d5x9t4b1n}
    ListedGame:
      description: A game in the list of all kinds.
      allOf:
        - $ref: "#/components/schemas/GameItem"
        - type: object
          required: [kind, waiting_for]
          properties:
            kind: {$ref: "#/components/schemas/AnyGameKind"}
            waiting_for: {type: array, description: "Who must act next. It is empty for a session, and once a game has ended.", items: {$ref: "#/components/schemas/Turn"}}
            open_seating: {type: boolean, description: Present if the game is open and has `open_seating`., example: true}
    ListedGames:
      type: object
      description: A page of games of all kinds.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/ListedGame"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    GameList:
      type: object
      description: A page of games.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/GameItem"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    SeatCharacterId:
      type: string
      description: >-
        The character whose purse pays. The seat takes its `name`, `kind` and `external_id` from the character, so
        giving those too is `invalid_seat`. Leave it out, and give a `name`, to seat a guest, who has no purse and no limit.
      minLength: 1
      maxLength: 200
    NewSeat:
      type: object
      description: >-
        A character, with any `skills` that differ in this game; or a guest, by `name`. An NPC gets its ruleset's
        defaults for the skills that it lacks. `skill` and `modifiers` are for narrative dice, and `roll_modifiers` for
        the others.
      additionalProperties: false
      properties:
        character_id: {$ref: "#/components/schemas/SeatCharacterId"}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/Kind"}
        skills: {$ref: "#/components/schemas/NewSkills"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        roll_modifiers: {$ref: "#/components/schemas/RollModifiers"}
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
    SeatPatch:
      type: object
      description: What to change about a seat.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        skills: {$ref: "#/components/schemas/Skills"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        remove_skills: {$ref: "#/components/schemas/RemoveSkills"}
        roll_modifiers: {$ref: "#/components/schemas/RollModifiers"}
        refresh: {$ref: "#/components/schemas/Refresh"}
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
      example: {skills: {luck: 40}}
    SeatStatus:
      type: string
      description: >-
        `playing` until something else happens, also in a game that was closed. `bailed` is for pots; `out` and
        `winner` are for tournaments.
      enum: [playing, left, bailed, out, winner, disqualified]
    OpenSeating: {type: boolean, description: "Whether players may seat their own characters. Such a game may have too few seats to play. Off by default.", example: true}
    ForfeitTo: {type: string, description: "Who gets what a disqualified seat forfeits: the `house` (the default), or the others at the `table`.", enum: [house, table]}
    Disqualify:
      type: object
      description: Why a seat is disqualified, and who gains by it.
      additionalProperties: false
      properties:
        reason: {type: string, description: "Text for the story, which everyone may read.", maxLength: 200}
        forfeit_to: {$ref: "#/components/schemas/ForfeitTo"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {reason: Marked cards, forfeit_to: table}
    Seat:
      type: object
      description: A place in a game. Its name and skills were copied when it was taken.
      required: [seat, name, kind, status, net]
      properties:
        seat: {type: integer, description: "The seat's number, from 1, for the whole game.", example: 1}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/AnyKind"}
        character_id: {type: string, description: The character whose purse pays. An NPC's is hidden from those who cannot read that character., example: chr_06fq2m8w3k7d5x9t4b1n}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        skills: {$ref: "#/components/schemas/AnySkills"}
        status: {$ref: "#/components/schemas/AnySeatStatus"}
        net: {type: integer, format: int64, description: All received less all paid so far., example: -100}
        roll_modifiers: {$ref: "#/components/schemas/AnyRollModifiers"}
        skill: {$ref: "#/components/schemas/AnyPotSkill"}
        modifiers: {$ref: "#/components/schemas/AnyModifiers"}
        reason: {type: string, description: "Why it was disqualified, if the game master said.", example: Marked cards}
    PurseChange:
      type: object
      description: What a call did to one purse.
      required: [character_id, change]
      properties:
        character_id: {type: string, description: Whose purse., example: chr_06fq2m8w3k7d5x9t4b1n}
        change: {type: integer, format: int64, description: "What it gained, or below zero, lost.", example: 200}
        balance: {type: integer, format: int64, description: What it now holds. For the game master and the character's player alone., example: 700}
    Purses: {type: array, description: The purses that this call moved money to or from., items: {$ref: "#/components/schemas/PurseChange"}}
    RoundNumber: {type: integer, description: "The round's number, from 1.", example: 2}
    Summary:
      type: string
      description: A line or two of plain text for a chat log. It holds no secret.
      example: "Hour 2: Harvey stakes $50. Luck succeeds, Gambling is critical: Harvey wins $200."
    Include: {type: string, description: What to send with each event., enum: [game]}
    Reroll:
      type: object
      description: When to take new dice.
      additionalProperties: false
      properties:
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {}
    Undo:
      type: object
      description: How to undo.
      additionalProperties: false
      properties:
        reroll:
          type: boolean
          description: >-
            Whether the server's dice fall anew when play goes on. On by default in sessions, where known dice
            are a sure bet; off in pots and tournaments, so that mending one roll leaves the others alone.
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {}
    WaitNeed:
      type: string
      description: A roll or check to make, symbols to aim, or the game master to call `/rounds`.
      enum: [luck, gambling, check, spends, gm]
    Wait:
      type: object
      description: One thing that a game is waiting for.
      required: [need]
      properties:
        seat: {type: integer, description: Whose turn it is. Left out for `gm`., example: 1}
        need: {$ref: "#/components/schemas/AnyWaitNeed"}
        chance: {type: integer, description: "On a d100, the chance to roll against, with any modifier. Secret.", example: 65}
        dice: {$ref: "#/components/schemas/Dice"}
        bonus_dice: {$ref: "#/components/schemas/BonusDice"}
        skill:
          $ref: "#/components/schemas/AnyPotSkill"
          description: While the game has `dice_known`, the skill that a player must roll for this check. Secret.
        bonus: {type: integer, description: "With totals, what is added to the dice, with any modifier. Secret.", example: 5}
        target: {type: integer, description: "With totals, what the check must come to. Secret.", example: 15}
        modifier: {$ref: "#/components/schemas/Modifier"}
        pass: {type: number, format: double, minimum: 0, maximum: 1, description: "The chance that the roll is a success or better, to six decimals. Secret.", example: 0.55}
        pass_by_skill: {type: object, description: "In a pot with numbered dice, `pass` for each allowed skill, so that a player can weigh cheating. Secret.", additionalProperties: {type: number, format: double}, example: {gambling: 0.55, skulduggery: 0.7975}}
    WaitingFor: {type: array, description: Who must act next. Empty only when the game has ended., items: {$ref: "#/components/schemas/Wait"}}
    Source: {type: string, description: "Who rolled: the `server`, or someone at the `table`.", enum: [server, table]}
    Level:
      type: string
      description: >-
        How well a roll went, from `critical` to `fumble`. The last three are only for entering: `extreme` is
        taken as `special`, and `hard` and `regular` as `success`.
      enum: [critical, special, success, failure, fumble, extreme, hard, regular]
      example: success
    Modifier: {type: integer, description: "Added to a total, or to a chance, which stays within 0 to 999. Secret.", minimum: -999, maximum: 999, example: -20}
    BonusDice: {type: integer, description: "Extra dice, of which the best count, or below zero the worst: up to two tens dice on a d100, and with totals, one for advantage or disadvantage. Secret.", minimum: -2, maximum: 2, example: 1}
    Total: {type: integer, description: "With totals, what a sheet made of the `roll`. It is taken as it is, so it must include any `modifier`.", minimum: -999, maximum: 999, example: 19}
    RollModifier:
      type: object
      description: What circumstances do to a roll of numbered dice, each 0 if left out.
      additionalProperties: false
      properties:
        modifier: {$ref: "#/components/schemas/Modifier"}
        bonus_dice: {$ref: "#/components/schemas/BonusDice"}
    RollModifiers:
      type: object
      description: What stands on a seat's rolls of numbered dice, until new ones replace them all. `{}` is none.
      additionalProperties: false
      properties:
        luck: {$ref: "#/components/schemas/RollModifier"}
        gambling: {$ref: "#/components/schemas/RollModifier"}
    Refresh: {type: boolean, description: "Copies the name and skills that the seat's character has now, before any other change here."}
    Notes: {type: string, description: "Public text, which players, spectators, the story and a shared bracket all show. Secrets go in `gm_notes`. Empty is none.", maxLength: 2000, example: The loser buys the drinks.}
    GmNotes: {type: string, description: "Text that only the game master sees. Changing it makes no event, leaves `version` as it is, and is not undone. Empty is none.", maxLength: 2000, example: Eddie is cheating.}
    GameArchived: {type: boolean, description: "An archived game has ended, and is left out of the lists, the leaderboard and the campaign's page. Its money stays in the ledger and the purses."}
    RollInput:
      type: object
      description: >-
        Real dice to grade, as a `roll` or for narrative dice a `result`; a `level` to take as given; or neither, for
        the server to roll. The game master may add a `modifier`, `bonus_dice` or `modifiers`, each in place of the
        seat's. A roll that replaces another keeps that one's.
      additionalProperties: false
      properties:
        roll: {type: integer, description: 'What the dice show, with nothing added. On a d100, "00" is 100.', minimum: 1, maximum: 100}
        level: {$ref: "#/components/schemas/Level"}
        modifier: {$ref: "#/components/schemas/Modifier"}
        bonus_dice: {$ref: "#/components/schemas/BonusDice"}
        total: {$ref: "#/components/schemas/Total"}
        result: {$ref: "#/components/schemas/ResultInput"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
      example: {roll: 42}
    Roll:
      type: object
      description: >-
        A graded roll, with the fields of its own dice. `result` is secret here.
      required: [level, source]
      properties:
        chance: {type: integer, description: "On a d100, the seat's chance, with any modifier. Secret.", example: 65}
        roll: {type: integer, description: "What the dice that were kept show, unless a level was entered. Secret.", example: 42}
        level: {$ref: "#/components/schemas/AnyLevel"}
        source: {$ref: "#/components/schemas/AnySource"}
        modifier: {$ref: "#/components/schemas/Modifier"}
        bonus_dice: {$ref: "#/components/schemas/BonusDice"}
        dropped: {type: array, description: "The server's dice that were not kept. On a d100, what the other tens dice would have made. Secret.", items: {type: integer, example: 72}}
        bonus: {type: integer, description: "With totals, what is added to the dice, with any modifier. Secret.", example: 5}
        target: {type: integer, description: "With totals, what it had to come to.", example: 15}
        target_faces: {type: array, description: The dice that the server rolled for that target., items: {type: integer, example: 7}}
        total: {type: integer, description: "With totals, what it came to. Secret, except in a pot.", example: 19}
        modifiers: {$ref: "#/components/schemas/AnyModifiers"}
        dice: {$ref: "#/components/schemas/Dice"}
        faces: {$ref: "#/components/schemas/Faces"}
        result: {$ref: "#/components/schemas/Result"}
        counted: {$ref: "#/components/schemas/Result"}

    # Sessions

    MaxStake: {type: integer, format: int64, description: The most that may be staked in an hour., minimum: 1, maximum: 1000000000, example: 100}
    PayTable:
      type: object
      description: >-
        What an hour does to the purse, in stakes, by the level of Luck and then of Gambling. A cell is a fraction, a decimal or
        a percentage, from "-10" to "1000". Those that are left out are the usual ones.
      maxProperties: 5
      additionalProperties: {type: object, maxProperties: 5, additionalProperties: {type: string, maxLength: 30}}
      example: {success: {success: 1/4}, failure: {critical: "-1/10"}}
    Checks:
      type: object
      description: >-
        Downtime, for a ruleset of totals: in each round the gambler makes several checks, in place of Luck and Gambling,
        and is paid by how many meet their targets.
      additionalProperties: false
      required: [skills, pays]
      properties:
        skills: {type: array, description: "The bonuses to roll, by name.", minItems: 1, maxItems: 9, items: {type: string, maxLength: 40}, example: [insight, deception, intimidation]}
        target: {description: "A number, or dice that the server rolls anew for each check. By default the session's `target`. An answer has it as text.", example: 2d10+5}
        pays: {type: array, description: "The change to the purse, in stakes, for 0, 1, 2 and more successes, each written as in a `pay_table`.", minItems: 2, maxItems: 10, items: {type: string, maxLength: 30}, example: ["-2", -1/2, 3/2, "2"]}
    NewSession:
      type: object
      description: A session to create.
      additionalProperties: false
      required: [seat]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        seed: {$ref: "#/components/schemas/Seed"}
        seat: {$ref: "#/components/schemas/NewSeat"}
        ruleset: {$ref: "#/components/schemas/Ruleset"}
        max_stake: {$ref: "#/components/schemas/MaxStake"}
        max_rounds: {$ref: "#/components/schemas/MaxRounds"}
        notes: {$ref: "#/components/schemas/Notes"}
        pay_table: {$ref: "#/components/schemas/PayTable"}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
        target: {$ref: "#/components/schemas/Target"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        checks: {$ref: "#/components/schemas/Checks"}
      example: {name: The back room, seat: {name: Harvey, kind: pc, skills: {luck: 65, gambling: 50}}, max_stake: 100}
    SessionPatch:
      type: object
      description: What to change about a session.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        max_stake: {type: integer, format: int64, nullable: true, description: "The most that may be staked in an hour; null lifts the limit.", minimum: 1, maximum: 1000000000}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        notes: {$ref: "#/components/schemas/Notes"}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
        archived: {$ref: "#/components/schemas/GameArchived"}
      example: {max_stake: 50}
    SessionPlay:
      type: object
      description: An hour to play. The server makes the rolls left out; Gambling beside fumbled Luck is dropped.
      additionalProperties: false
      required: [stake]
      properties:
        stake: {type: integer, format: int64, description: What the gambler puts up for the hour., minimum: 1, maximum: 1000000000}
        luck: {$ref: "#/components/schemas/RollInput"}
        gambling: {$ref: "#/components/schemas/RollInput"}
        hours: {type: integer, description: How many hours to play at this stake. Not with any rolls., minimum: 1, maximum: 100}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        expected_round: {$ref: "#/components/schemas/ExpectedRound"}
        checks: {type: array, description: "In a session with `checks`, one entry for each, in order.", maxItems: 9, items: {$ref: "#/components/schemas/RollInput"}}
      example: {stake: 50, luck: {roll: 42}}
    SessionClose:
      type: object
      description: How to close a session.
      additionalProperties: false
      properties:
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {}
    Session:
      description: One gambler against the house.
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [seat, ruleset, minutes]
          properties:
            seat: {$ref: "#/components/schemas/Seat"}
            ruleset: {$ref: "#/components/schemas/AnyRuleset"}
            max_stake: {$ref: "#/components/schemas/MaxStake"}
            max_rounds: {$ref: "#/components/schemas/MaxRounds"}
            minutes: {type: integer, description: "The game time spent so far. With `checks` it stays 0, since the game master says how long a round is.", example: 120}
            pay_table: {$ref: "#/components/schemas/PayTable"}
            target: {$ref: "#/components/schemas/Target"}
            difficulty: {$ref: "#/components/schemas/Difficulty"}
            checks: {$ref: "#/components/schemas/AnyChecks"}
    SessionRound:
      type: object
      description: >-
        One hour. After fumbled Luck there is no `gambling`, unless the `pay_table` makes it matter. A Gambling roll from
        the table is then kept as `unused_gambling`, in case the Luck is mended.
      required: [number, stake, luck, net, summary]
      properties:
        number: {$ref: "#/components/schemas/RoundNumber"}
        stake: {type: integer, format: int64, description: What was put up., example: 50}
        luck: {$ref: "#/components/schemas/Roll"}
        gambling: {$ref: "#/components/schemas/Roll"}
        unused_gambling: {$ref: "#/components/schemas/Roll"}
        net: {type: integer, format: int64, description: The change to the purse., example: 200}
        summary: {$ref: "#/components/schemas/Summary"}
        checks: {type: array, description: "In a session with `checks`, each of them. `luck` then repeats the first.", items: {$ref: "#/components/schemas/Roll"}}
    SessionRoundList:
      type: object
      description: A page of a session's rounds.
      required: [items]
      properties:
        items: {type: array, description: In the `order` asked for., items: {$ref: "#/components/schemas/SessionRound"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    SessionUpdate:
      description: A session as it is after a call, with what that call did.
      allOf:
        - $ref: "#/components/schemas/Session"
        - type: object
          required: [new_rounds, purses]
          properties:
            new_rounds: {type: array, description: The rounds that this call finished., items: {$ref: "#/components/schemas/SessionRound"}}
            purses: {$ref: "#/components/schemas/Purses"}

    # Pots

    PotMode:
      type: string
      description: >-
        In a `competitive` pot (the default) every gambler has a seat and rolls. In a `simplified` one the NPCs
        put up a common pool and make the check harder.
      enum: [competitive, simplified]
    PotTies: {type: string, description: "Seats level for first `split` the pot (the default), or `carry` it to the next round.", enum: [split, carry]}
    PotSkill:
      type: string
      description: >-
        A way to gamble. Narrative dice have `cool`, `deception` and `skulduggery`, and a seat that names none uses the
        first allowed one that it has. In a pot with other dice, a seat plays fair with `gambling` or cheats with
        `skulduggery`. Secret.
      enum: [cool, deception, skulduggery, gambling]
    Wager: {type: integer, format: int64, description: What each seat antes in a round., minimum: 1, maximum: 1000000000, example: 10}
    NpcCount: {type: integer, description: "In a simplified pot, the NPCs at the table. Each beyond the first makes the check harder.", minimum: 1, maximum: 20, example: 4}
    Difficulty: {type: integer, description: "With narrative dice, a check's difficulty dice: 2, Average, by default.", minimum: 0, maximum: 5, example: 2}
    AllowedSkills: {type: array, description: The skills that may be used; by default all the ruleset's., minItems: 1, maxItems: 3, items: {$ref: "#/components/schemas/PotSkill"}}
    CheatUpgrades: {type: integer, description: "With narrative dice, upgrades to a Skulduggery check's difficulty, so that it can show Despair. 0 by default.", minimum: 0, maximum: 10, example: 1}
    CommittedRounds: {type: integer, description: Rounds to be played before a seat may leave or the pot close. 0 by default., minimum: 0, maximum: 1000000, example: 3}
    Modifiers:
      type: object
      description: What circumstances add to a check, each 0 if left out. The game master's to set. Secret.
      additionalProperties: false
      properties:
        boost: {type: integer, description: Boost dice., minimum: 0, maximum: 10, example: 1}
        setback: {type: integer, description: Setback dice., minimum: 0, maximum: 10}
        upgrades: {type: integer, description: Upgrades to the ability dice., minimum: 0, maximum: 10}
        difficulty_upgrades: {type: integer, description: Upgrades to the difficulty dice., minimum: 0, maximum: 10}
    Dice:
      type: object
      description: The pool of a check. Secret.
      required: [ability, proficiency, boost, difficulty, challenge, setback]
      properties:
        ability: {type: integer, description: Green eight-sided dice., example: 1}
        proficiency: {type: integer, description: Yellow twelve-sided dice., example: 2}
        boost: {type: integer, description: Blue six-sided dice., example: 0}
        difficulty: {type: integer, description: Purple eight-sided dice., example: 2}
        challenge: {type: integer, description: Red twelve-sided dice., example: 0}
        setback: {type: integer, description: Black six-sided dice., example: 0}
    FaceDie: {type: string, description: The kind of die., enum: [ability, proficiency, boost, difficulty, challenge, setback, d6, d20]}
    Face:
      type: object
      description: How one die fell. A narrative die's `symbols` include the success of a Triumph, and the failure of a Despair.
      required: [die, face]
      properties:
        die: {$ref: "#/components/schemas/AnyFaceDie"}
        face: {type: integer, description: "The face, from 1, as Foundry VTT's narrative-dice systems number them.", example: 4}
        symbols: {$ref: "#/components/schemas/Result"}
    ResultInput:
      type: object
      description: The symbols rolled at the table, cancelled or not, each 0 if left out.
      additionalProperties: false
      properties:
        success: {type: integer, description: "Successes, including the one that each Triumph brings.", minimum: 0, maximum: 30}
        failure: {type: integer, description: "Failures, including the one that each Despair brings.", minimum: 0, maximum: 30}
        advantage: {type: integer, description: Advantages., minimum: 0, maximum: 30}
        threat: {type: integer, description: Threats., minimum: 0, maximum: 30}
        triumph: {type: integer, description: Triumphs., minimum: 0, maximum: 30}
        despair: {type: integer, description: Despairs., minimum: 0, maximum: 30}
      example: {success: 2, advantage: 1}
    Result:
      type: object
      description: >-
        The symbols left after cancelling. The check passed if `success` is at least 1. If symbols from the table cancelled
        each other, `counted` beside it has them as they were entered, and is secret.
      required: [success, failure, advantage, threat, triumph, despair]
      properties:
        success: {type: integer, description: Net successes., example: 2}
        failure: {type: integer, description: Net failures., example: 0}
        advantage: {type: integer, description: Net advantages., example: 1}
        threat: {type: integer, description: Net threats., example: 0}
        triumph: {type: integer, description: "Triumphs, which are never cancelled.", example: 0}
        despair: {type: integer, description: "Despairs, which are never cancelled.", example: 0}
    CheckInput:
      type: object
      description: >-
        A check. `skill` and any modifiers hold this once, in place of the seat's. Real dice go in as in a `RollInput`,
        though only a d100 can be a `level`; with none the server rolls. One that replaces another keeps that one's
        `skill` and `modifier`, unless it names its own. The game master may enter a `result` for a skill that the seat
        lacks.
      additionalProperties: false
      properties:
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
        result: {$ref: "#/components/schemas/ResultInput"}
        roll: {type: integer, description: "What the dice show, with nothing added.", minimum: 1, maximum: 100}
        total: {$ref: "#/components/schemas/Total"}
        level: {$ref: "#/components/schemas/Level"}
        modifier: {$ref: "#/components/schemas/Modifier"}
        bonus_dice: {$ref: "#/components/schemas/BonusDice"}
    Symbol:
      type: string
      description: >-
        An advantage or threat is worth 10% of a wager, a Triumph or Despair 50%, unless the pot has other `symbol_values`.
        Advantages and Triumphs lower the seat's own wager or raise another's; threats and Despairs, which the game master
        aims, do the opposite.
      enum: [advantage, triumph, threat, despair]
    Spend:
      type: object
      description: Symbols aimed at one wager.
      additionalProperties: false
      required: [symbol, count]
      properties:
        symbol: {$ref: "#/components/schemas/Symbol"}
        count: {type: integer, description: How many. 0 holds the symbol back., minimum: 0, maximum: 1000000, example: 1}
        target:
          type: integer
          description: >-
            A seat, or 0 for the NPCs' pool. Left out, a winner aims at the NPCs' pool or the best seat that did
            not win, and any other seat at itself.
          minimum: 0
          maximum: 1000000
          example: 3
    RoundSpend:
      type: object
      description: Symbols that were spent on one wager.
      required: [symbol, count, target]
      properties:
        symbol: {$ref: "#/components/schemas/AnySymbol"}
        count: {type: integer, description: How many., example: 1}
        target: {type: integer, description: "A seat, or 0 for the NPCs' pool.", example: 3}
    PotInput:
      type: object
      description: What one seat hands in. With nothing but `seat`, the server makes its check.
      additionalProperties: false
      required: [seat]
      properties:
        seat: {type: integer, description: The seat's number., minimum: 1, maximum: 1000000}
        check: {$ref: "#/components/schemas/CheckInput"}
        spends:
          type: array
          description: >-
            Aims, for a result that is in or is entered beside them. Naming a symbol replaces its default aim or
            an earlier one, and what is not counted stays unspent. `[]` accepts the aims as they stand, and
            may also go beside a `check` for the server to roll.
          maxItems: 100
          items: {$ref: "#/components/schemas/Spend"}
    NewPotSeat:
      type: object
      description: >-
        A character or a guest, with a standing choice of `skill`. `modifiers` are for narrative dice, and the
        `gambling` of `roll_modifiers` for the others. An NPC with no allowed skill gets its ruleset's default.
      additionalProperties: false
      properties:
        character_id: {$ref: "#/components/schemas/SeatCharacterId"}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/Kind"}
        skills: {$ref: "#/components/schemas/NewSkills"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
        roll_modifiers: {$ref: "#/components/schemas/RollModifiers"}
    SymbolValues:
      type: object
      description: What one of each symbol is worth, in percent of a wager. Those that are left out have their usual worth.
      additionalProperties: false
      properties:
        advantage: {type: integer, description: 10 by default., minimum: 0, maximum: 200}
        triumph: {type: integer, description: 50 by default., minimum: 0, maximum: 200}
        threat: {type: integer, description: 10 by default., minimum: 0, maximum: 200}
        despair: {type: integer, description: 50 by default., minimum: 0, maximum: 200}
      example: {triumph: 100}
    NewPot:
      type: object
      description: A pot to create.
      additionalProperties: false
      required: [wager]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        seed: {$ref: "#/components/schemas/Seed"}
        mode: {$ref: "#/components/schemas/PotMode"}
        wager: {$ref: "#/components/schemas/Wager"}
        seats: {type: array, description: "At least two, or one if simplified, unless there is `open_seating`.", x-go-type-skip-optional-pointer: true, x-omitempty: false, maxItems: 20, items: {$ref: "#/components/schemas/NewPotSeat"}}
        npc_count: {$ref: "#/components/schemas/NpcCount"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        allowed_skills: {$ref: "#/components/schemas/AllowedSkills"}
        ties: {$ref: "#/components/schemas/PotTies"}
        cheat_upgrades: {$ref: "#/components/schemas/CheatUpgrades"}
        committed_rounds: {$ref: "#/components/schemas/CommittedRounds"}
        max_rounds: {$ref: "#/components/schemas/MaxRounds"}
        wait_for_gm: {$ref: "#/components/schemas/WaitForGm"}
        npc_dice: {$ref: "#/components/schemas/NpcDice"}
        pc_dice: {$ref: "#/components/schemas/PcDice"}
        notes: {$ref: "#/components/schemas/Notes"}
        symbol_values: {$ref: "#/components/schemas/SymbolValues"}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
        ruleset: {$ref: "#/components/schemas/Ruleset"}
        target: {$ref: "#/components/schemas/Target"}
        open_seating: {$ref: "#/components/schemas/OpenSeating"}
      example: {name: Cards at the tavern, wager: 10, seats: [{name: Buck, kind: pc, skills: {cool: {characteristic: 3, ranks: 2}}}, {name: Declan}, {name: Vargan}]}
    PotPatch:
      type: object
      description: What to change about a pot.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        wager: {$ref: "#/components/schemas/Wager"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        wait_for_gm: {$ref: "#/components/schemas/WaitForGm"}
        npc_dice: {$ref: "#/components/schemas/NpcDice"}
        pc_dice: {$ref: "#/components/schemas/PcDice"}
        notes: {$ref: "#/components/schemas/Notes"}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
        archived: {$ref: "#/components/schemas/GameArchived"}
        open_seating: {$ref: "#/components/schemas/OpenSeating"}
      example: {wager: 20}
    PotPlay:
      type: object
      description: Any last inputs for the round.
      additionalProperties: false
      properties:
        seats: {type: array, description: "Inputs, one entry a seat.", maxItems: 20, items: {$ref: "#/components/schemas/PotInput"}}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        expected_round: {$ref: "#/components/schemas/ExpectedRound"}
      example: {seats: [{seat: 1, check: {result: {success: 2, advantage: 1}}}]}
    PotMove:
      type: object
      description: Inputs for some of the seats.
      additionalProperties: false
      required: [seats]
      properties:
        seats: {type: array, description: "Inputs, one entry a seat.", minItems: 1, maxItems: 20, items: {$ref: "#/components/schemas/PotInput"}}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        expected_round: {$ref: "#/components/schemas/ExpectedRound"}
      example: {seats: [{seat: 1}]}
    PotJoin:
      type: object
      description: A seat to add, given as when creating the pot.
      additionalProperties: false
      properties:
        character_id: {$ref: "#/components/schemas/SeatCharacterId"}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/Kind"}
        skills: {$ref: "#/components/schemas/NewSkills"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        roll_modifiers: {$ref: "#/components/schemas/RollModifiers"}
      example: {name: Wilhelm}
    PotSeatPatch:
      type: object
      description: What to change about a pot's seat. New `modifiers` replace all the old.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        skills: {$ref: "#/components/schemas/Skills"}
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        remove_skills: {$ref: "#/components/schemas/RemoveSkills"}
        refresh: {$ref: "#/components/schemas/Refresh"}
        roll_modifiers: {$ref: "#/components/schemas/RollModifiers"}
        sitting_out: {type: boolean, description: "Whether the seat skips rounds, until this is set to `false` again."}
      example: {modifiers: {setback: 1}}
    Force: {type: boolean, description: Overrides `committed_rounds`. The game master's alone. Off by default.}
    PotLeave:
      type: object
      description: How to leave a pot.
      additionalProperties: false
      properties:
        force: {$ref: "#/components/schemas/Force"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {}
    PotClose:
      type: object
      description: How to close a pot.
      additionalProperties: false
      properties:
        settle:
          type: string
          description: >-
            `refund` (the default) returns the money in the pot to whoever put it in, a bailed seat's going to the house.
            `forfeit` gives it all to the house.
          enum: [refund, forfeit]
        force: {$ref: "#/components/schemas/Force"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {settle: refund}
    PotSeat:
      description: A seat in a pot, with its standing choice.
      allOf:
        - $ref: "#/components/schemas/Seat"
        - type: object
          properties:
            skill: {$ref: "#/components/schemas/AnyPotSkill"}
            modifiers: {$ref: "#/components/schemas/AnyModifiers"}
            sitting_out: {type: boolean, description: Whether it has chosen to skip rounds., example: true}
    Faces: {type: array, description: "How each of the server's dice fell, except for a d100. Secret.", items: {$ref: "#/components/schemas/Face"}}
    Caught: {type: boolean, description: "Whether the seat cheated and was caught: by a Despair, or with other dice, by failing.", example: false}
    PotOpenSeat:
      type: object
      description: >-
        What is in so far for a seat that anted, as in a `PotRoundSeat`. Until its check is made, only `seat`.
      required: [seat]
      properties:
        seat: {type: integer, description: The seat's number., example: 1}
        skill: {$ref: "#/components/schemas/AnyPotSkill"}
        dice: {$ref: "#/components/schemas/Dice"}
        faces: {$ref: "#/components/schemas/Faces"}
        result: {$ref: "#/components/schemas/Result"}
        counted: {$ref: "#/components/schemas/Result"}
        source: {$ref: "#/components/schemas/AnySource"}
        caught: {$ref: "#/components/schemas/Caught"}
        spends: {type: array, description: The aims chosen so far. Empty if the defaults were accepted., items: {$ref: "#/components/schemas/AnySpend"}}
        check: {$ref: "#/components/schemas/Roll"}
    PotOpenRound:
      type: object
      description: The round under way. Its antes are in.
      required: [number, seats]
      properties:
        number: {$ref: "#/components/schemas/RoundNumber"}
        seats: {type: array, description: The seats that anted., items: {$ref: "#/components/schemas/PotOpenSeat"}}
    Pot:
      description: A table playing for a pot.
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [mode, wager, difficulty, allowed_skills, ties, cheat_upgrades, committed_rounds, wait_for_gm, carried, seats, waiting_for]
          properties:
            mode: {$ref: "#/components/schemas/AnyPotMode"}
            wager: {$ref: "#/components/schemas/Wager"}
            npc_count: {$ref: "#/components/schemas/NpcCount"}
            difficulty: {$ref: "#/components/schemas/Difficulty"}
            allowed_skills: {$ref: "#/components/schemas/AnyAllowedSkills"}
            ties: {$ref: "#/components/schemas/AnyPotTies"}
            cheat_upgrades: {$ref: "#/components/schemas/CheatUpgrades"}
            committed_rounds: {$ref: "#/components/schemas/CommittedRounds"}
            max_rounds: {$ref: "#/components/schemas/MaxRounds"}
            wait_for_gm: {$ref: "#/components/schemas/WaitForGm"}
            carried: {type: integer, format: int64, description: Money left in the pot by earlier rounds., example: 0}
            seats: {type: array, description: "Every seat, in order.", items: {$ref: "#/components/schemas/PotSeat"}}
            waiting_for: {$ref: "#/components/schemas/WaitingFor"}
            open_round: {$ref: "#/components/schemas/PotOpenRound"}
            npc_dice: {$ref: "#/components/schemas/AnyNpcDice"}
            pc_dice: {$ref: "#/components/schemas/AnyPcDice"}
            held: {type: integer, format: int64, description: "All the money now in the pot: what was carried, and the antes of an open round.", example: 30}
            sitting_out: {type: array, description: "The seats that are not in the open round or, between rounds, would not be in the next: by choice, or for want of the ante. Left out if there are none.", items: {type: integer, example: 4}}
            symbol_values: {type: object, description: "What one of each symbol is worth, in percent of a wager.", additionalProperties: {type: integer}, example: {advantage: 10, triumph: 50, threat: 10, despair: 50}}
            book_open: {type: boolean, description: "Whether the game master has its book open. Left out if it never had one.", example: true}
            ruleset: {$ref: "#/components/schemas/AnyRuleset"}
            target: {$ref: "#/components/schemas/Target"}
            open_seating: {$ref: "#/components/schemas/OpenSeating"}
            bets_open: {type: boolean, description: "Present while any side bet is open, when a player may not sit down or sit out.", example: true}
    PotRoundSeat:
      type: object
      description: >-
        How one seat fared in a round. With numbered dice its roll is in `check`, and `result` has only one success or
        one failure.
      required: [seat, result, source, caught, spends, unspent, wager, net]
      properties:
        seat: {type: integer, description: The seat's number., example: 1}
        skill: {$ref: "#/components/schemas/AnyPotSkill"}
        dice: {$ref: "#/components/schemas/Dice"}
        faces: {$ref: "#/components/schemas/Faces"}
        result: {$ref: "#/components/schemas/Result"}
        counted: {$ref: "#/components/schemas/Result"}
        source: {$ref: "#/components/schemas/AnySource"}
        caught: {$ref: "#/components/schemas/Caught"}
        spends: {type: array, description: "Where its symbols went, by default or by choice.", items: {$ref: "#/components/schemas/RoundSpend"}}
        unspent: {type: object, description: "Symbols held back for the story, counted by name.", additionalProperties: {type: integer}, example: {triumph: 1}}
        wager: {type: integer, format: int64, description: "What it put in, after every spend aimed at it.", example: 10}
        net: {type: integer, format: int64, description: What it took in this round less its wager., example: 29}
        check: {$ref: "#/components/schemas/Roll"}
    PotRoundOutcome:
      type: string
      description: The pot was `won` by one seat, `split`, `carried` to the next round, or taken by a simplified pot's `npcs`.
      enum: [won, split, carried, npcs]
    PotRound:
      type: object
      description: One finished round of a pot.
      required: [number, wager, outcome, pot, winners, sat_out, seats, summary]
      properties:
        number: {$ref: "#/components/schemas/RoundNumber"}
        wager: {$ref: "#/components/schemas/Wager"}
        outcome: {$ref: "#/components/schemas/AnyPotRoundOutcome"}
        pot: {type: integer, format: int64, description: The sum paid out or carried., example: 39}
        winners: {type: array, description: The seats that won., items: {type: integer, example: 1}}
        sat_out: {type: array, description: "The seats that sat out, or could not ante.", items: {type: integer, example: 4}}
        npc_pool: {type: integer, format: int64, description: "In a simplified pot, what the NPCs put in, after spends.", example: 36}
        seats: {type: array, description: "The seats that played, in order.", items: {$ref: "#/components/schemas/PotRoundSeat"}}
        summary: {$ref: "#/components/schemas/Summary"}
    PotRoundList:
      type: object
      description: A page of a pot's rounds.
      required: [items]
      properties:
        items: {type: array, description: In the `order` asked for., items: {$ref: "#/components/schemas/PotRound"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    PotUpdate:
      description: A pot as it is after a call, with what that call did.
      allOf:
        - $ref: "#/components/schemas/Pot"
        - type: object
          required: [new_rounds, purses]
          properties:
            new_rounds: {type: array, description: The rounds that this call finished., items: {$ref: "#/components/schemas/PotRound"}}
            purses: {$ref: "#/components/schemas/Purses"}

    # Tournaments

    TournamentTies:
      type: string
      description: >-
        Of seats tied last on Luck and Gambling, one goes out by `draw` (the default), or `all` go, as far as
        the table can spare them.
      enum: [draw, all]
    BuyIn: {type: integer, format: int64, description: What each seat pays into the pool., minimum: 0, maximum: 1000000000, example: 100}
    TableSize: {type: integer, description: The most seats at a table; 6 by default., minimum: 2, maximum: 12, example: 6}
    Settlement:
      type: string
      description: >-
        How a tournament is stopped early. `refund` returns every buy-in and the added money, `forfeit` gives
        it all to the house, and `split` has the seats still in share first place.
      enum: [refund, forfeit, split]
    Prizes:
      type: object
      description: How the money is divided.
      required: [shares, house_cut, added]
      properties:
        shares: {type: array, description: "Each place's share of the prize pool. Empty if there are `amounts`.", items: {type: string}, example: [1/2, 1/3, 1/6]}
        house_cut: {type: string, description: The house's share of the buy-ins., example: 1/10}
        added: {type: integer, format: int64, description: Money added to the prize pool from outside., example: 0}
        amounts: {type: array, description: Each place's fixed sum., items: {type: integer, format: int64}, example: [300, 200, 100]}
        items: {type: array, description: "Each place's named thing, or for none, an empty text.", items: {type: string}, example: [The deed to the Delta Queen]}
        final_table: {type: integer, format: int64, description: What everyone at the final table gets., example: 100}
    NewPrizes:
      type: object
      description: How to divide the money. A share is a fraction ("1/3"), a percentage ("12.5%") or "1".
      additionalProperties: false
      properties:
        shares:
          type: array
          description: >-
            Each place's share of the prize pool; by default the winner takes all. If they add up to less than
            1, the house takes the rest.
          minItems: 1
          maxItems: 1000
          items: {type: string, maxLength: 30}
          example: [1/2, 1/3, 1/6]
        house_cut: {type: string, description: The house's share of the buy-ins; none by default., minLength: 1, maxLength: 30, example: 1/10}
        added: {type: integer, format: int64, description: Money added to the prize pool from outside., minimum: 0, maximum: 1000000000, example: 0}
        amounts:
          type: array
          description: Fixed sums for each place, in place of `shares` and `house_cut`. The house makes up a shortfall, or keeps the rest.
          minItems: 1
          maxItems: 1000
          items: {type: integer, format: int64, minimum: 0, maximum: 1000000000}
        items: {type: array, description: "A named thing for each place, beside its money. Empty is none for that place.", maxItems: 20, items: {type: string, maxLength: 200}}
        final_table: {type: integer, format: int64, description: "A sum for everyone who reaches the final table, beside their place's prize. It comes out of the pool before the shares.", minimum: 0, maximum: 1000000000}
    NewTournamentSeat:
      type: object
      description: A character or a guest. An NPC gets Luck 50 and Gambling 25 where it has none.
      additionalProperties: false
      properties:
        character_id: {$ref: "#/components/schemas/SeatCharacterId"}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/Kind"}
        skills: {$ref: "#/components/schemas/NewSkills"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        table: {type: integer, description: Pins the seat to this table in the first stage., minimum: 1, maximum: 1000000}
        roll_modifiers: {$ref: "#/components/schemas/RollModifiers"}
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
    NpcSeats:
      type: object
      description: Guests with distinct made-up names, seated after the listed seats.
      additionalProperties: false
      required: [count]
      properties:
        count: {type: integer, description: How many., minimum: 0, maximum: 1000}
        skills: {$ref: "#/components/schemas/NewSkills"}
    NewTournament:
      type: object
      description: A tournament to create, of 2 to 1,000 seats in all.
      additionalProperties: false
      required: [name, buy_in]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        seed: {$ref: "#/components/schemas/Seed"}
        buy_in: {$ref: "#/components/schemas/BuyIn"}
        seats: {type: array, description: The seats that have names of their own., maxItems: 1000, items: {$ref: "#/components/schemas/NewTournamentSeat"}}
        npcs: {$ref: "#/components/schemas/NpcSeats"}
        ruleset: {$ref: "#/components/schemas/Ruleset"}
        table_size: {$ref: "#/components/schemas/TableSize"}
        ties: {$ref: "#/components/schemas/TournamentTies"}
        wait_for_gm: {$ref: "#/components/schemas/WaitForGm"}
        prizes: {$ref: "#/components/schemas/NewPrizes"}
        npc_dice: {$ref: "#/components/schemas/NpcDice"}
        pc_dice: {$ref: "#/components/schemas/PcDice"}
        notes: {$ref: "#/components/schemas/Notes"}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
        target: {$ref: "#/components/schemas/Target"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        open_seating: {$ref: "#/components/schemas/OpenSeating"}
      example: {name: The Delta Queen Open, buy_in: 100, seats: [{name: Harvey, kind: pc, skills: {luck: 65, gambling: 50}}], npcs: {count: 23}, prizes: {shares: [1/2, 1/3, 1/6]}}
    TournamentPatch:
      type: object
      description: What to change about a tournament.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        wait_for_gm: {$ref: "#/components/schemas/WaitForGm"}
        npc_dice: {$ref: "#/components/schemas/NpcDice"}
        pc_dice: {$ref: "#/components/schemas/PcDice"}
        notes: {$ref: "#/components/schemas/Notes"}
        gm_notes: {$ref: "#/components/schemas/GmNotes"}
        archived: {$ref: "#/components/schemas/GameArchived"}
        open_seating: {$ref: "#/components/schemas/OpenSeating"}
      example: {name: The Delta Queen Invitational}
    TournamentInput:
      type: object
      description: >-
        What one seat hands in. With nothing but `seat`, the server makes the roll that it owes. `gambling` may
        come early, and is dropped if not needed.
      additionalProperties: false
      required: [seat]
      properties:
        seat: {type: integer, description: The seat's number., minimum: 1, maximum: 1000000}
        luck: {$ref: "#/components/schemas/RollInput"}
        gambling: {$ref: "#/components/schemas/RollInput"}
        loses_draw: {type: boolean, description: The game master's record of a coin flip. Ignored unless the seat ends in a draw.}
    TournamentPlay:
      type: object
      description: Any last inputs for the round, and how far to play on.
      additionalProperties: false
      properties:
        seats: {type: array, description: "Inputs, one entry a seat.", maxItems: 1000, items: {$ref: "#/components/schemas/TournamentInput"}}
        until: {type: string, description: "Play this `round` (the default), the rest of the `stage`, or to the `end`.", enum: [round, stage, end]}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        expected_round: {$ref: "#/components/schemas/ExpectedRound"}
      example: {until: round}
    TournamentMove:
      type: object
      description: Inputs for some of the seats.
      additionalProperties: false
      required: [seats]
      properties:
        seats: {type: array, description: "Inputs, one entry a seat.", minItems: 1, maxItems: 1000, items: {$ref: "#/components/schemas/TournamentInput"}}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        expected_round: {$ref: "#/components/schemas/ExpectedRound"}
      example: {seats: [{seat: 1}]}
    TournamentJoin:
      type: object
      description: A seat to add, given as when creating the tournament.
      additionalProperties: false
      properties:
        character_id: {$ref: "#/components/schemas/SeatCharacterId"}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/Kind"}
        skills: {$ref: "#/components/schemas/NewSkills"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        table: {type: integer, description: Pins the seat to this table in the first stage., minimum: 1, maximum: 1000000}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        roll_modifiers: {$ref: "#/components/schemas/RollModifiers"}
        skill: {$ref: "#/components/schemas/PotSkill"}
        modifiers: {$ref: "#/components/schemas/Modifiers"}
      example: {name: The Countess, skills: {luck: 80, gambling: 70}, table: 1}
    TournamentLeave:
      type: object
      description: How to leave a tournament.
      additionalProperties: false
      properties:
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {}
    DealPart:
      type: object
      description: What one seat takes in a deal.
      additionalProperties: false
      required: [seat, amount]
      properties:
        seat: {type: integer, description: The seat's number., minimum: 1, maximum: 1000000}
        amount: {type: integer, format: int64, description: Its prize., minimum: 0, maximum: 1000000000000000}
    DealtItem:
      type: object
      description: Who takes one named prize in a split.
      additionalProperties: false
      required: [place, seat]
      properties:
        place: {type: integer, description: "The place that has it in `prizes.items`, from 1.", minimum: 1, maximum: 20}
        seat: {type: integer, description: The number of a seat that is still in., minimum: 1, maximum: 1000000}
    TournamentClose:
      type: object
      description: How to stop a tournament early.
      additionalProperties: false
      required: [settle]
      properties:
        settle: {$ref: "#/components/schemas/Settlement"}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        deal:
          type: array
          description: With `split`, a prize for each seat still in. For n seats, they add up to the first n `payouts`.
          minItems: 1
          maxItems: 1000
          items: {$ref: "#/components/schemas/DealPart"}
        items:
          type: array
          description: With `split`, who takes the named prizes. Those still in share any that are left out.
          maxItems: 20
          items: {$ref: "#/components/schemas/DealtItem"}
      example: {settle: split}
    TournamentSeat:
      description: An entry in a tournament.
      allOf:
        - $ref: "#/components/schemas/Seat"
        - type: object
          properties:
            place: {type: integer, description: Where it finished. Seats that go out in one round share a place., example: 2}
            prize: {type: integer, format: int64, description: "What it was paid when the tournament finished, if anything.", example: 200}
            out_in_round: {type: integer, description: The round that eliminated it. A seat that left has none., example: 5}
            extra: {type: boolean, description: "True for a guest that `npcs.count` added, with a made-up name. Otherwise left out.", example: true}
            items: {type: array, description: "The named things that it won when the tournament finished. Seats that share a place share them.", items: {type: string, example: The deed to the Delta Queen}}
    TableSeatStatus: {type: string, description: The seats left when the table is done have `advanced`; so has a winner., enum: [playing, advanced, out]}
    TableSeat:
      type: object
      description: How a seat stands at one table.
      required: [seat, status]
      properties:
        seat: {type: integer, description: The seat's number., example: 1}
        status: {$ref: "#/components/schemas/AnyTableSeatStatus"}
        next_table: {type: integer, description: "The seat's table in the next stage, once that is seated.", example: 2}
    Table:
      type: object
      description: The seats that sat down together.
      required: [number, advance, seats]
      properties:
        number: {type: integer, description: "The table's number, from 1 in each stage.", example: 1}
        advance: {type: integer, description: How many seats it plays down to., example: 3}
        seats: {type: array, description: "Its seats, in order.", items: {$ref: "#/components/schemas/TableSeat"}}
    Stage:
      type: object
      description: One seating of everyone still in.
      required: [number, final, tables]
      properties:
        number: {type: integer, description: "The stage's number, from 1.", example: 1}
        final: {type: boolean, description: Whether it is the one table that plays down to the winner.}
        tables: {type: array, description: "Its tables, in order.", items: {$ref: "#/components/schemas/Table"}}
    TournamentOpenSeat:
      type: object
      description: What is in so far for one seat.
      required: [seat]
      properties:
        seat: {type: integer, description: The seat's number., example: 1}
        luck: {$ref: "#/components/schemas/Roll"}
        gambling: {$ref: "#/components/schemas/Roll"}
        loses_draw: {type: boolean, description: Whether it lost a coin flip at the table.}
    TournamentOpenRound:
      type: object
      description: The round under way.
      required: [number, seats]
      properties:
        number: {$ref: "#/components/schemas/RoundNumber"}
        seats: {type: array, description: "The seats with something in, in order.", items: {$ref: "#/components/schemas/TournamentOpenSeat"}}
    Tournament:
      description: An elimination tournament. `settled` is there if it was stopped early; if cancelled, no prize was paid.
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [buy_in, ruleset, table_size, ties, wait_for_gm, prizes, prize_pool, payouts, house_take, minutes, seats, stages, waiting_for]
          properties:
            buy_in: {$ref: "#/components/schemas/BuyIn"}
            ruleset: {$ref: "#/components/schemas/AnyRuleset"}
            table_size: {$ref: "#/components/schemas/TableSize"}
            ties: {$ref: "#/components/schemas/AnyTournamentTies"}
            wait_for_gm: {$ref: "#/components/schemas/WaitForGm"}
            prizes: {$ref: "#/components/schemas/Prizes"}
            prize_pool: {type: integer, format: int64, description: "The buy-ins, less the house's cut, plus the added money. With fixed sums, at least what they come to.", example: 600}
            payouts: {type: array, description: "What each place pays, first place first, with any `final_table`. Empty if it was cancelled.", items: {type: integer, format: int64}, example: [300, 200, 100]}
            house_take: {type: integer, format: int64, description: "The house's cut, and what the prizes leave of the pool; below zero if it makes up fixed sums. After a forfeit, all the money; after a refund, 0.", example: 0}
            minutes: {type: integer, description: The game time spent so far., example: 60}
            settled: {$ref: "#/components/schemas/AnySettlement"}
            seats: {type: array, description: "Every seat, in order.", items: {$ref: "#/components/schemas/TournamentSeat"}}
            stages: {type: array, description: The stages seated so far., items: {$ref: "#/components/schemas/Stage"}}
            waiting_for: {$ref: "#/components/schemas/WaitingFor"}
            open_round: {$ref: "#/components/schemas/TournamentOpenRound"}
            share: {$ref: "#/components/schemas/Share"}
            npc_dice: {$ref: "#/components/schemas/AnyNpcDice"}
            pc_dice: {$ref: "#/components/schemas/AnyPcDice"}
            book_open: {type: boolean, description: "Whether the game master has its book open. Left out if it never had one.", example: true}
            target: {$ref: "#/components/schemas/Target"}
            difficulty: {$ref: "#/components/schemas/Difficulty"}
            open_seating: {$ref: "#/components/schemas/OpenSeating"}
            bets_open: {type: boolean, description: "Present while any side bet is open, when a player may not sit down or sit out.", example: true}
    SeatRolls:
      type: object
      description: One seat's rolls in a round. Only seats tied last on Luck have `gambling`.
      required: [seat, luck]
      properties:
        seat: {type: integer, description: The seat's number., example: 6}
        luck: {$ref: "#/components/schemas/Roll"}
        gambling: {$ref: "#/components/schemas/Roll"}
    TableRoundDecidedBy: {type: string, description: What settled who went out., enum: [luck, gambling, draw]}
    TableRound:
      type: object
      description: One table's part of a round.
      required: [number, rolls, eliminated, decided_by]
      properties:
        number: {type: integer, description: The table's number in its stage., example: 1}
        rolls: {type: array, description: "Every seat's rolls, in seat order.", items: {$ref: "#/components/schemas/SeatRolls"}}
        eliminated: {type: array, description: The seats that went out., items: {type: integer, example: 6}}
        decided_by: {$ref: "#/components/schemas/AnyTableRoundDecidedBy"}
    TournamentRound:
      type: object
      description: One finished round, at every table that was still playing.
      required: [number, stage, minutes, tables, summary]
      properties:
        number: {$ref: "#/components/schemas/RoundNumber"}
        stage: {type: integer, description: The stage that it belongs to., example: 1}
        minutes: {type: integer, description: "Its own length: 60 for the first round, 30 for the others.", example: 30}
        tables: {type: array, description: The tables that played., items: {$ref: "#/components/schemas/TableRound"}}
        summary: {$ref: "#/components/schemas/Summary"}
    TournamentRoundList:
      type: object
      description: A page of a tournament's rounds.
      required: [items]
      properties:
        items: {type: array, description: In the `order` asked for., items: {$ref: "#/components/schemas/TournamentRound"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    TournamentUpdate:
      description: A tournament as it is after a call, with what that call did.
      allOf:
        - $ref: "#/components/schemas/Tournament"
        - type: object
          required: [new_rounds, purses]
          properties:
            new_rounds: {type: array, description: The rounds that this call finished., items: {$ref: "#/components/schemas/TournamentRound"}}
            purses: {$ref: "#/components/schemas/Purses"}

    # Fairness

    Chooser: {type: string, description: "Who chose the seed: the `server`, or the `gm`, who gave a `seed`.", enum: [server, gm]}
    Fairness:
      type: object
      description: Where a game's dice come from. Only the `server`'s can be proved. A game from release 19e7ede has no `fairness`, and no proof.
      required: [chosen_by, cuts, rerolls, revealed]
      properties:
        chosen_by: {$ref: "#/components/schemas/AnyChooser"}
        commitment: {type: string, description: "The SHA-256 of a seed that the server chose, in hex. It never changes.", example: 9f2c0d6b1e7a44c58b3f60d2a1c9e87745b0f3d96a2e1c8b7d4f5a6093e2c1b0}
        cuts: {type: integer, description: How often the dice were cut., example: 1}
        rerolls: {type: integer, description: "How often new dice were taken, by an undo or by `/reroll`.", example: 0}
        revealed: {type: boolean, description: Whether the proof can be read., example: false}
    NewCut:
      type: object
      description: A cut of the dice.
      additionalProperties: false
      required: [words]
      properties:
        words: {type: string, description: Anything that the game master could not have foreseen. Everyone sees them., minLength: 1, maxLength: 200, pattern: '\S'}
      example: {words: purple walrus 41}
    Proof:
      type: object
      description: All that a game drew from its seed. docs/dice.md says how to check it.
      required: [format, game_id, commitment, seed, steps]
      properties:
        format: {type: integer, description: The proof's format., example: 1}
        game_id: {type: string, description: The game's id., example: ses_06fq2m8w3k7d5x9t4b1n}
        commitment: {type: string, description: As in the game's `fairness`., example: 9f2c0d6b1e7a44c58b3f60d2a1c9e87745b0f3d96a2e1c8b7d4f5a6093e2c1b0}
        seed: {type: string, description: "The seed that was committed to, in hex.", example: 9f2c0d6b1e7a44c58b3f60d2a1c9e87745b0f3d96a2e1c8b7d4f5a6093e2c1b0}
        steps: {type: array, description: "Each call that used or changed the seed, and each undo, oldest first.", items: {$ref: "#/components/schemas/ProofStep"}}
    ProofStep:
      type: object
      description: A cut, an undo, a reroll, or play.
      required: [seq]
      properties:
        seq: {type: integer, format: int64, description: The event's `seq`., example: 7}
        cut: {$ref: "#/components/schemas/ProofCut"}
        undoes: {type: integer, format: int64, description: The event that an undo took back., example: 6}
        reroll: {type: integer, description: "The number from which new dice were derived, if this step took any.", example: 2}
        random: {type: boolean, description: "Whether the server drew `reroll` at random, as it does after a restore or an import."}
        seed: {type: string, description: The seed that a cut or a reroll made., example: 9f2c0d6b1e7a44c58b3f60d2a1c9e87745b0f3d96a2e1c8b7d4f5a6093e2c1b0}
        rolls: {type: array, description: The rolls that it made., items: {$ref: "#/components/schemas/ProofRoll"}}
        lots: {type: array, description: The lots that it drew., items: {$ref: "#/components/schemas/ProofLot"}}
    ProofCut:
      type: object
      description: Words that were mixed into the seed.
      required: [seat, words]
      properties:
        seat: {type: integer, description: "The seat that cut, or 0 for the game master.", example: 1}
        words: {type: string, description: The words., example: purple walrus 41}
    ProofRoll:
      type: object
      description: A d100, or all of a check's dice of one kind. One from the table has no numbers.
      required: [round, seat, purpose, source]
      properties:
        round: {$ref: "#/components/schemas/RoundNumber"}
        seat: {type: integer, description: The seat's number., example: 1}
        purpose: {type: string, description: "Which roll it is, such as `luck`. With `faces` it ends in the name of their die, as in `luck d20`.", example: luck}
        source: {$ref: "#/components/schemas/AnySource"}
        replaces: {type: boolean, description: Whether the game master put it in place of an earlier roll.}
        roll: {type: integer, description: The d100 that counted., example: 42}
        bonus_dice: {$ref: "#/components/schemas/BonusDice"}
        dropped: {type: array, description: The rolls that the other tens dice would have made., items: {type: integer, example: 72}}
        faces: {type: array, description: The face of each die., items: {type: integer, example: 4}}
    ProofLot:
      type: object
      description: A shuffle of some seats.
      required: [purpose, round, table, hat, drawn]
      properties:
        purpose: {type: string, description: "`seating`, for a stage, or `draw`, for a tie.", example: draw}
        round: {type: integer, description: "The round, or for a seating, the stage.", example: 2}
        table: {type: integer, description: "The table, or for a seating, 0.", example: 1}
        hat: {type: array, description: "The seats that were shuffled, in order.", items: {type: integer, example: 3}}
        first: {type: array, description: "Those that lost a coin flip at the table, and so come out first.", items: {type: integer, example: 3}}
        drawn: {type: array, description: "The groups that came out in turn: the tables, or those who went out and those who stayed.", items: {type: array, items: {type: integer, example: 3}}}

    # Presets

    NewPreset:
      type: object
      description: A name, and one of `session`, `pot`, `tournament` and `game_id`. A `seed` or `external_id` belongs to the start.
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        session: {$ref: "#/components/schemas/NewSession"}
        pot: {$ref: "#/components/schemas/NewPot"}
        tournament: {$ref: "#/components/schemas/NewTournament"}
        game_id: {type: string, description: "A game whose settings and seats to copy. Seats that left, and archived characters, are left out.", minLength: 1, maxLength: 200}
        open_to_players: {$ref: "#/components/schemas/OpenToPlayers"}
        visits: {$ref: "#/components/schemas/Visits"}
        enters_rolls: {$ref: "#/components/schemas/DenEntersRolls"}
      example: {name: The Gilded Lily, pot: {wager: 10, seats: [{name: The dealer}, {name: Vargan}]}}
    PresetPatch:
      type: object
      description: What to change. It may have one of `session`, `pot`, `tournament` and `game_id`.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        session: {$ref: "#/components/schemas/NewSession"}
        pot: {$ref: "#/components/schemas/NewPot"}
        tournament: {$ref: "#/components/schemas/NewTournament"}
        game_id: {type: string, description: "A game whose settings and seats to copy. Seats that left, and archived characters, are left out.", minLength: 1, maxLength: 200}
        open_to_players: {$ref: "#/components/schemas/OpenToPlayers"}
        visits: {$ref: "#/components/schemas/Visits"}
        enters_rolls: {$ref: "#/components/schemas/DenEntersRolls"}
      example: {name: The Gilded Lily by night}
    PresetItem:
      type: object
      description: A preset in a list.
      required: [id, name, kind, created_at]
      properties:
        id: {type: string, description: The preset's id., example: pre_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        kind: {$ref: "#/components/schemas/AnyGameKind"}
        created_at: {type: string, format: date-time, description: When it was first kept.}
        open_to_players: {$ref: "#/components/schemas/OpenToPlayers"}
        visits: {$ref: "#/components/schemas/Visits"}
        enters_rolls: {$ref: "#/components/schemas/DenEntersRolls"}
    Preset:
      description: A preset, with the field that its `kind` names. A player sees only a den's name, `notes` and rules, with an empty `seat`.
      allOf:
        - $ref: "#/components/schemas/PresetItem"
        - type: object
          properties:
            session: {type: object, description: "A `NewSession`, with any fields that a later release adds.", additionalProperties: true, x-go-type: NewSession}
            pot: {type: object, description: "A `NewPot`, with any fields that a later release adds.", additionalProperties: true, x-go-type: NewPot}
            tournament: {type: object, description: "A `NewTournament`, with any fields that a later release adds.", additionalProperties: true, x-go-type: NewTournament}
    PresetList:
      type: object
      description: A campaign's presets.
      required: [items]
      properties:
        items: {type: array, description: Newest first., items: {$ref: "#/components/schemas/PresetItem"}}
    PresetStart:
      type: object
      description: >-
        What is particular to this start. A `name` is in place of that of the preset's game, to which a den adds its visitor's.
        A player gives only `character_ids`, and needs it only if they have several.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        external_id: {$ref: "#/components/schemas/ExternalId"}
        seed: {$ref: "#/components/schemas/Seed"}
        character_ids:
          type: array
          description: Characters to seat after the preset's own, unless it has them. In a session, one to play in place of its gambler.
          maxItems: 1000
          items: {type: string, minLength: 1, maxLength: 200}
      example: {}
    StartedGame:
      description: A game that a preset has started. `Location` is where to read the rest.
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [kind, purses]
          properties:
            kind: {$ref: "#/components/schemas/AnyGameKind"}
            purses: {$ref: "#/components/schemas/Purses"}
    OpenToPlayers:
      type: boolean
      description: >-
        Makes a session's preset a den, which players see and may start for their own characters. A change from false to true
        gives every character all its visits again. False by default.
    Visits:
      type: integer
      description: How many times each character may start a den, until it is opened again; 1 by default.
      minimum: 1
      maximum: 100
    DenEntersRolls:
      type: boolean
      description: Whether a player whose token has `enters_rolls` may enter real dice in a visit. By default only the game master may.
    Visit:
      type: object
      description: Present if the game is a visit to a den.
      required: [preset_id, enters_rolls]
      properties:
        preset_id: {type: string, description: "The den's id. The preset may since have been closed or deleted.", example: pre_06fq2m8w3k7d5x9t4b1n}
        enters_rolls: {$ref: "#/components/schemas/DenEntersRolls"}
    PartyStart:
      type: object
      description: Whom to start a den for.
      additionalProperties: false
      properties:
        character_ids:
          type: array
          description: The characters. By default, every PC that is not archived.
          minItems: 1
          maxItems: 100
          items: {type: string, minLength: 1, maxLength: 200}
      example: {}
    StartedParty:
      type: object
      description: What starting a den did for each character.
      required: [started, skipped]
      properties:
        started: {type: array, description: The new visits., items: {$ref: "#/components/schemas/PartySeat"}}
        skipped: {type: array, description: The characters who got none., items: {$ref: "#/components/schemas/PartySkip"}}
    PartySeat:
      type: object
      description: A character's new visit.
      required: [character_id, name, game_id]
      properties:
        character_id: {type: string, description: The character's id., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        game_id: {type: string, description: The session's id., example: ses_06fq2m8w3k7d5x9t4b1n}
    PartySkip:
      type: object
      description: Why a character got no visit. The `code` is `game_open` for one who is at the den already.
      required: [character_id, name, code, detail]
      properties:
        character_id: {type: string, description: The character's id., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        code: {$ref: "#/components/schemas/AnyProblemCode"}
        detail: {type: string, description: "The reason, in English.", example: Harvey is at The Gilded Lily already.}
    Visitor:
      type: object
      description: How a character has done at a den since it was last opened.
      required: [character_id, name, visits_left, net, rounds_played, games]
      properties:
        character_id: {type: string, description: The character's id., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        visits_left: {type: integer, description: How many more its player may start. It is 0 while the den is closed., example: 1}
        net: {type: integer, format: int64, description: "All won less all lost, in `games`.", example: 100}
        rounds_played: {type: integer, description: The hours played in `games`., example: 4}
        games: {type: array, description: "Its visits, oldest first. An archived one is left out, and is not given back.", items: {$ref: "#/components/schemas/VisitResult"}}
    VisitResult:
      type: object
      description: One visit to a den.
      required: [game_id, status, rounds_played, net, created_at]
      properties:
        game_id: {type: string, description: The session's id., example: ses_06fq2m8w3k7d5x9t4b1n}
        status: {$ref: "#/components/schemas/AnyGameStatus"}
        rounds_played: {type: integer, description: The hours played., example: 4}
        net: {type: integer, format: int64, description: All won less all lost., example: 100}
        created_at: {type: string, format: date-time, description: When it began.}
    VisitorList:
      type: object
      description: A page of a den's visitors.
      required: [items]
      properties:
        items: {type: array, description: The oldest character first., items: {$ref: "#/components/schemas/Visitor"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

    # Bets

    NewBook:
      type: object
      description: The house's terms.
      additionalProperties: false
      properties:
        margin: {type: string, description: "What the house keeps of a fair payout, as a share below 1; 5% by default.", minLength: 1, maxLength: 30}
        max_stake: {type: integer, format: int64, description: "The most that one character may have riding on one seat. Left out, there is no limit.", minimum: 1, maximum: 1000000000}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
      example: {margin: 10%, max_stake: 100}
    BookStatus:
      type: string
      description: >-
        Bets are taken only while it is `open`. It is `closed` by the game master's choice or the game's end, `round_open` while a
        round is under way, and `dice_seen` when the next round was undone without new dice.
      enum: [open, closed, round_open, dice_seen]
    Book:
      type: object
      description: The betting on a game.
      required: [status, round, seats, bets]
      properties:
        status: {$ref: "#/components/schemas/AnyBookStatus"}
        round: {$ref: "#/components/schemas/RoundNumber"}
        margin: {type: string, description: "The house's margin, once there has been a book.", example: 1/10}
        max_stake: {type: integer, format: int64, description: The most that one character may have riding on one seat., example: 100}
        method: {$ref: "#/components/schemas/AnyTournamentOddsMethod"}
        seats: {type: array, description: "While it is `open`, the seats that have a price, in order: those with at least one chance in 10,000, on which a win would return at least its stake.", items: {$ref: "#/components/schemas/SeatPrice"}}
        bets: {type: array, description: "Oldest first: all that are open, at least the last 30, and each character's last 10 that have ended.", items: {$ref: "#/components/schemas/Bet"}}
    Quote:
      type: object
      description: What a bet would pay.
      required: [payout]
      properties:
        payout: {type: integer, format: int64, description: "What a whole win would return, stake included, or 0 if the seat has no price.", example: 360}
    SeatPrice:
      type: object
      description: What a bet on one seat pays.
      required: [seat, price]
      properties:
        seat: {type: integer, description: The seat's number., example: 1}
        price: {type: number, format: double, description: "The payout for a stake of 1, stake included: (1 − margin) ÷ the seat's chance.", example: 3.6}
    NewBet:
      type: object
      description: A bet to place.
      additionalProperties: false
      required: [character_id, seat, stake]
      properties:
        character_id: {type: string, description: Whose purse pays., minLength: 1, maxLength: 200}
        seat: {type: integer, description: The seat to back., minimum: 1, maximum: 1000000}
        stake: {type: integer, format: int64, description: What to put up., minimum: 1, maximum: 1000000000}
        min_payout: {type: integer, format: int64, description: "Refuse as `stale` if the price has fallen, so that it would pay less than this.", minimum: 0, maximum: 1000000000000000}
        expected_version: {$ref: "#/components/schemas/ExpectedVersion"}
        expected_round: {$ref: "#/components/schemas/ExpectedRound"}
      example: {character_id: chr_06fq2m8w3k7d5x9t4b1n, seat: 1, stake: 10}
    BetLoss:
      type: string
      description: What beat a bet. Another `seat` won, the pot was carried (`carry`), or the `npcs` took it.
      enum: [seat, carry, npcs]
    BetStatus: {type: string, description: How a bet stands., enum: [open, won, lost, refunded]}
    Bet:
      type: object
      description: One side bet. The `character_id` and `name` of an NPC are hidden from those who cannot read that character.
      required: [number, round, seat, stake, payout, status, paid]
      properties:
        number: {type: integer, description: Counts the game's bets from 1., example: 3}
        round: {$ref: "#/components/schemas/RoundNumber"}
        character_id: {type: string, description: Who placed it., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        seat: {type: integer, description: The seat that it backs., example: 1}
        stake: {type: integer, format: int64, description: What was put up., example: 10}
        payout: {type: integer, format: int64, description: "What it pays if the seat wins alone, stake included. A win shared by k pays a k-th.", example: 36}
        status: {$ref: "#/components/schemas/AnyBetStatus"}
        paid: {type: integer, format: int64, description: What has come back to the purse. A shared win can pay less than the stake., example: 0}
        lost_to: {$ref: "#/components/schemas/AnyBetLoss"}
        winner: {type: integer, description: "The seat that beat it, if one won alone.", example: 2}
        seat_out: {type: boolean, description: "True if it is open, but its seat can no longer win. It will be lost, unless the game ends undecided.", example: false}
    PlacedBet:
      description: A new bet, with what it did to the purse.
      allOf:
        - $ref: "#/components/schemas/Bet"
        - type: object
          required: [purses, version]
          properties:
            purses: {$ref: "#/components/schemas/Purses"}
            version: {type: integer, description: The game's version afterwards., example: 4}

    # Odds

    SessionOutcome:
      type: object
      description: One thing that an hour can do to the purse.
      required: [stakes, probability]
      properties:
        stakes: {type: number, format: double, description: "The change to the purse, in stakes.", example: -0.25}
        probability: {type: number, format: double, minimum: 0, maximum: 1, description: How likely it is., example: 0.0231}
    SessionOdds:
      type: object
      description: The odds of one hour of a session, with every cell of the `pay_table` that they come from.
      required: [expected, outcomes]
      properties:
        expected: {type: number, format: double, description: "The average change to the purse, in stakes. Above 0, the gambler beats the house.", example: 0.0632}
        outcomes: {type: array, description: "Those that can happen, from the worst loss to the best win.", items: {$ref: "#/components/schemas/SessionOutcome"}}
        pay_table: {$ref: "#/components/schemas/PayTable"}
        rolls: {type: array, description: "What the gambler must roll, in order: Luck and Gambling, or the checks.", items: {$ref: "#/components/schemas/Wait"}}
    CheckOdds:
      type: object
      description: The odds of one check.
      required: [dice, pass, triumph, despair]
      properties:
        dice: {$ref: "#/components/schemas/Dice"}
        pass: {type: number, format: double, minimum: 0, maximum: 1, description: The chance of at least one net success., example: 0.7004}
        triumph: {type: number, format: double, minimum: 0, maximum: 1, description: The chance of at least one Triumph., example: 0.1597}
        despair: {type: number, format: double, minimum: 0, maximum: 1, description: The chance of at least one Despair., example: 0}
    SeatOdds:
      type: object
      description: One seat's chance.
      required: [seat, win]
      properties:
        seat: {type: integer, description: The seat's number., example: 1}
        win: {type: number, format: double, minimum: 0, maximum: 1, description: Its chance to win. A win shared by k seats counts 1/k., example: 0.42}
    PotOdds:
      type: object
      description: The odds of one round of a pot. The seats' chances and `no_winner` add up to 1.
      required: [seats, no_winner]
      properties:
        seats:
          type: array
          description: The seats still at the table, in order; one that cannot ante has 0. Empty once the pot has ended.
          items: {$ref: "#/components/schemas/SeatOdds"}
        no_winner: {type: number, format: double, minimum: 0, maximum: 1, description: The chance that the pot is carried or goes to the NPCs. It is 1 if no round can be played., example: 0.08}
    TournamentOddsMethod: {type: string, description: How the chances were found., enum: [exact, simulated]}
    TournamentOdds:
      type: object
      description: The odds of winning a tournament.
      required: [method, margin, seats]
      properties:
        method: {$ref: "#/components/schemas/AnyTournamentOddsMethod"}
        margin: {type: number, format: double, minimum: 0, maximum: 1, description: "With 95% confidence, every seat's true chance is within this of its `win`, all at once. 0 if exact.", example: 0.004}
        seats:
          type: array
          description: The seats still in, in order. Once the tournament has finished, its winners; if it was cancelled, none.
          items: {$ref: "#/components/schemas/SeatOdds"}

    # Brackets

    Theme: {type: string, description: The colours of a page or a picture., enum: [light, dark]}
    Share:
      type: object
      description: >-
        A shared tournament's links. They are built on the server's `--public-url`, or without one, on the
        address that this request was sent to.
      required: [url, svg_url, png_url, json_url, embed_html, html_url]
      properties:
        url: {type: string, description: The page., example: "https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef"}
        svg_url: {type: string, description: The picture as SVG., example: "https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef/bracket.svg"}
        png_url: {type: string, description: The picture as PNG., example: "https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef/bracket.png"}
        json_url: {type: string, description: The data., example: "https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef/bracket.json"}
        embed_html: {type: string, description: "An `iframe` of the page, to paste into a site.", example: '<iframe src="https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef"></iframe>'}
        html_url: {type: string, description: The page as one file that needs no server., example: "https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef/bracket.html"}
    Bracket:
      description: A shared tournament as a spectator sees it. Its `stages` are the columns, and their `tables` the boxes.
      allOf:
        - $ref: "#/components/schemas/Tournament"
        - type: object
          required: [currency, rounds]
          properties:
            locale: {$ref: "#/components/schemas/Locale"}
            currency: {$ref: "#/components/schemas/Currency"}
            rounds: {type: array, description: "Every round, oldest first.", items: {$ref: "#/components/schemas/TournamentRound"}}

    # Pages

    CampaignShare:
      type: object
      description: The links of a campaign's page. They are built as a tournament's are.
      required: [url, json_url, svg_url, png_url, feed_url, bracket_url, embed_html, html_url]
      properties:
        url: {type: string, description: The page., example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef"}
        json_url: {type: string, description: The data., example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef/campaign.json"}
        svg_url: {type: string, description: The leaderboard as SVG., example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef/leaderboard.svg"}
        png_url: {type: string, description: The leaderboard as PNG., example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef/leaderboard.png"}
        feed_url: {type: string, description: The recent results in Atom., example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef/feed.atom"}
        bracket_url: {type: string, description: "The page of the newest shared tournament, whichever that is.", example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef/bracket"}
        embed_html: {type: string, description: "An `iframe` of the page, to paste into a site.", example: '<iframe src="https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef"></iframe>'}
        html_url: {type: string, description: The page as one file that needs no server., example: "https://croupier.example/campaigns/k7d5x2t4b3n6fq2m7w3kabcdef/campaign.html"}
    CampaignPage:
      type: object
      description: A campaign as its page shows it. A tournament is named only while it is shared, and any other game once it has had a round.
      required: [name, locale, currency, playing, leaderboard, champions, results, biggest_wins, biggest_losses]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        locale: {$ref: "#/components/schemas/Locale"}
        currency: {$ref: "#/components/schemas/Currency"}
        playing: {type: array, description: "Up to 12 open games, the one last played first.", items: {$ref: "#/components/schemas/GameItem"}}
        leaderboard: {type: array, description: "Up to 200 PCs, best first.", items: {$ref: "#/components/schemas/PlayerRecord"}}
        champions: {type: array, description: "The newest 12 tournaments that have `winners`.", items: {$ref: "#/components/schemas/GameItem"}}
        results: {type: array, description: "Up to 20 calls that finished rounds or a game, or disqualified a seat, newest first.", items: {$ref: "#/components/schemas/RecentResult"}}
        biggest_wins: {type: array, description: "The PCs' five best games, best first.", items: {$ref: "#/components/schemas/Feat"}}
        biggest_losses: {type: array, description: "Their five worst, worst first.", items: {$ref: "#/components/schemas/Feat"}}
    PlayerRecord:
      type: object
      description: A PC's standing. The first 24 have a `record` and `winnings`, over their last 60 games.
      required: [character_id, name, net, games, tournament_wins, record, winnings]
      properties:
        character_id: {type: string, description: The character's id., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        net: {type: integer, format: int64, description: As on the leaderboard., example: 450}
        games: {type: integer, description: As on the leaderboard., example: 3}
        tournament_wins: {type: integer, description: As on the leaderboard., example: 1}
        record: {type: array, description: Newest first., items: {$ref: "#/components/schemas/GameRecord"}}
        winnings: {type: array, description: "Where `net` stood before those games, and then with each added in the order of play, shared or not.", items: {$ref: "#/components/schemas/Winnings"}}
    Winnings:
      type: object
      description: One point on a chart.
      required: [at, net]
      properties:
        at: {type: string, format: date-time, description: When the game was created.}
        net: {type: integer, format: int64, description: The running total., example: 250}
    RecentResult:
      type: object
      description: An event that stands.
      required: [seq, at, summary, game_id]
      properties:
        seq: {type: integer, format: int64, description: The event's `seq`., example: 7}
        at: {type: string, format: date-time, description: When.}
        summary: {$ref: "#/components/schemas/Summary"}
        game_id: {type: string, description: The game's id., example: ses_06fq2m8w3k7d5x9t4b1n}
        game_name: {$ref: "#/components/schemas/Name"}
    Feat:
      type: object
      description: A PC's result in one game.
      required: [character_id, name, game]
      properties:
        character_id: {type: string, description: The character's id., example: chr_06fq2m8w3k7d5x9t4b1n}
        name: {$ref: "#/components/schemas/Name"}
        game: {$ref: "#/components/schemas/GameRecord"}
    OEmbed:
      type: object
      description: An oEmbed answer.
      required: [version, type, title, provider_name, html, width, height]
      properties:
        version: {type: string, description: "Always `1.0`.", example: "1.0"}
        type: {type: string, description: "Always `rich`.", example: rich}
        title: {$ref: "#/components/schemas/Name"}
        provider_name: {type: string, description: "Always `Croupier`.", example: Croupier}
        html: {type: string, description: An `iframe` of the page., example: '<iframe src="https://croupier.example/brackets/k7d5x2t4b3n6fq2m7w3kabcdef"></iframe>'}
        width: {type: integer, description: "The frame's width, in pixels.", example: 960}
        height: {type: integer, description: "The frame's height, in pixels.", example: 720}

    # Backups

    Backups:
      type: object
      description: How a server's automatic backups stand.
      required: [automatic]
      properties:
        automatic: {type: boolean, description: Whether this server makes them., example: true}
        latest: {$ref: "#/components/schemas/Backup"}
        failure: {$ref: "#/components/schemas/BackupFailure"}
    Backup:
      type: object
      description: A backup of the whole database.
      required: [name, made_at, bytes]
      properties:
        name: {type: string, description: Its file's name., example: croupier-2026-03-14T221530.120Z-daily-9f2c0d6b1e7a.dump}
        made_at: {type: string, format: date-time, description: When it was begun.}
        bytes: {type: integer, format: int64, description: Its size., example: 48211}
    BackupFailure:
      type: object
      description: The last attempt at a backup, if it failed.
      required: [at, detail]
      properties:
        at: {type: string, format: date-time, description: When.}
        detail: {type: string, description: "Why, in English.", example: "mkdir /media/stick/croupier: permission denied"}

    # Events

    EventType:
      type: string
      description: What changed, and how. A move that finishes a round is `played`, and any other `moved`.
      enum: [campaign.updated, character.created, character.updated, character.adjusted, character.transferred,
        session.created, session.updated, session.played, session.closed, session.undone,
        pot.created, pot.updated, pot.moved, pot.played, pot.joined, pot.left, pot.closed, pot.undone, pot.bet,
        tournament.created, tournament.updated, tournament.moved, tournament.played, tournament.joined, tournament.left,
        tournament.closed, tournament.undone, tournament.shared, tournament.unshared, tournament.bet,
        session.cut, session.revealed, pot.cut, pot.revealed, tournament.cut, tournament.revealed,
        session.rerolled, pot.rerolled, tournament.rerolled, campaign.restored, token.updated,
        preset.opened, preset.updated, preset.closed, pot.disqualified, tournament.disqualified]
    Event:
      type: object
      description: One call that changed the campaign, a game or a character. An event kept from an earlier release may lack the fields from `by` on.
      required: [seq, type, at, summary]
      properties:
        seq:
          type: integer
          format: int64
          description: >-
            Counts the campaign's events from 1, in commit order. The only gap is before a `campaign.restored`, which skips
            the numbers that lost events may have had.
          example: 7
        type:
          type: string
          description: An `EventType`, or one that a later release adds.
          anyOf: [{$ref: "#/components/schemas/EventType"}, {type: string}]
          x-go-type: string
          example: session.played
        at: {type: string, format: date-time, description: When.}
        game_id: {type: string, description: The game that changed., example: ses_06fq2m8w3k7d5x9t4b1n}
        character_id: {type: string, description: The character that changed., example: chr_06fq2m8w3k7d5x9t4b1n}
        version: {type: integer, description: The game's version afterwards., example: 3}
        summary: {$ref: "#/components/schemas/Summary"}
        by: {$ref: "#/components/schemas/AnyRole"}
        status: {$ref: "#/components/schemas/AnyGameStatus"}
        rounds: {$ref: "#/components/schemas/RoundRange"}
        winners: {type: array, description: "The names of those who won a pot's round, or the tournament.", items: {type: string, example: Harvey}}
        purses: {$ref: "#/components/schemas/Purses"}
        undoes: {type: integer, format: int64, description: "For an undo, the `seq` of the event that it took back.", example: 6}
        new_dice: {type: boolean, description: "For an undo or a reroll, whether the server's dice will fall anew."}
        replaced_seats: {type: array, description: The seats whose roll the game master overwrote., items: {type: integer, example: 2}}
        waiting_for:
          type: array
          description: Whom a pot or a tournament was waiting for afterwards. Each has only its `seat` and `need`.
          items: {$ref: "#/components/schemas/Wait"}
        session: {$ref: "#/components/schemas/SessionUpdate"}
        pot: {$ref: "#/components/schemas/PotUpdate"}
        tournament: {$ref: "#/components/schemas/TournamentUpdate"}
    Role: {type: string, description: The role of whoever acted., enum: [admin, gm, player, spectator], example: gm}
    RoundRange:
      type: object
      description: The rounds that a call finished or, for an undo, took back.
      required: [first, last]
      properties:
        first: {type: integer, description: The number of the first., example: 2}
        last: {type: integer, description: "The number of the last, which may be the first.", example: 2}
    EventList:
      type: object
      description: A page of events.
      required: [items]
      properties:
        items: {type: array, description: In the `order` asked for., items: {$ref: "#/components/schemas/Event"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

    # What answers hold, with room to grow. AnyX takes every X, and what a later release may add to it.
    # The Go package, the table screen and the tests read each AnyX as its X: see AS_KNOWN in the Makefile.

    AnyProblemCode: {type: string, description: "A `ProblemCode`, or a value added later.", anyOf: [{$ref: "#/components/schemas/ProblemCode"}, {type: string}]}
    AnyRuleset: {type: string, description: "A `Ruleset`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Ruleset"}, {type: string}]}
    AnyTokenRole: {type: string, description: "A `TokenRole`, or a value added later.", anyOf: [{$ref: "#/components/schemas/TokenRole"}, {type: string}]}
    AnyMeRole: {type: string, description: "A `MeRole`, or a value added later.", anyOf: [{$ref: "#/components/schemas/MeRole"}, {type: string}]}
    AnyKind: {type: string, description: "A `Kind`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Kind"}, {type: string}]}
    AnyAccountKind: {type: string, description: "An `AccountKind`, or a value added later.", anyOf: [{$ref: "#/components/schemas/AccountKind"}, {type: string}]}
    AnyGameStatus: {type: string, description: "A `GameStatus`, or a value added later.", anyOf: [{$ref: "#/components/schemas/GameStatus"}, {type: string}]}
    AnySeatStatus: {type: string, description: "A `SeatStatus`, or a value added later.", anyOf: [{$ref: "#/components/schemas/SeatStatus"}, {type: string}]}
    AnyWaitNeed: {type: string, description: "A `WaitNeed`, or a value added later.", anyOf: [{$ref: "#/components/schemas/WaitNeed"}, {type: string}]}
    AnySource: {type: string, description: "A `Source`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Source"}, {type: string}]}
    AnyLevel: {type: string, description: "A `Level`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Level"}, {type: string}]}
    AnyPotMode: {type: string, description: "A `PotMode`, or a value added later.", anyOf: [{$ref: "#/components/schemas/PotMode"}, {type: string}]}
    AnyPotTies: {type: string, description: "A `PotTies`, or a value added later.", anyOf: [{$ref: "#/components/schemas/PotTies"}, {type: string}]}
    AnyPotSkill: {type: string, description: "A `PotSkill`, or a value added later.", anyOf: [{$ref: "#/components/schemas/PotSkill"}, {type: string}]}
    AnyFaceDie: {type: string, description: "A `FaceDie`, or a value added later.", anyOf: [{$ref: "#/components/schemas/FaceDie"}, {type: string}]}
    AnySymbol: {type: string, description: "A `Symbol`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Symbol"}, {type: string}]}
    AnyPotRoundOutcome: {type: string, description: "A `PotRoundOutcome`, or a value added later.", anyOf: [{$ref: "#/components/schemas/PotRoundOutcome"}, {type: string}]}
    AnyTournamentTies: {type: string, description: "A `TournamentTies`, or a value added later.", anyOf: [{$ref: "#/components/schemas/TournamentTies"}, {type: string}]}
    AnySettlement: {type: string, description: "A `Settlement`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Settlement"}, {type: string}]}
    AnyTableSeatStatus: {type: string, description: "A `TableSeatStatus`, or a value added later.", anyOf: [{$ref: "#/components/schemas/TableSeatStatus"}, {type: string}]}
    AnyTableRoundDecidedBy: {type: string, description: "A `TableRoundDecidedBy`, or a value added later.", anyOf: [{$ref: "#/components/schemas/TableRoundDecidedBy"}, {type: string}]}
    AnyTournamentOddsMethod: {type: string, description: "A `TournamentOddsMethod`, or a value added later.", anyOf: [{$ref: "#/components/schemas/TournamentOddsMethod"}, {type: string}]}
    AnyRole: {type: string, description: "A `Role`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Role"}, {type: string}]}
    AnyWebhookFormat: {type: string, description: "A `WebhookFormat`, or a value added later.", anyOf: [{$ref: "#/components/schemas/WebhookFormat"}, {type: string}]}
    AnyWebhookStatus: {type: string, description: "A `WebhookStatus`, or a value added later.", anyOf: [{$ref: "#/components/schemas/WebhookStatus"}, {type: string}]}
    AnyDeliveryReason: {type: string, description: "A `DeliveryReason`, or a value added later.", anyOf: [{$ref: "#/components/schemas/DeliveryReason"}, {type: string}]}
    AnyJoinStatus: {type: string, description: "A `JoinStatus`, or a value added later.", anyOf: [{$ref: "#/components/schemas/JoinStatus"}, {type: string}]}
    AnyNpcDice: {type: string, description: "An `NpcDice`, or a value added later.", anyOf: [{$ref: "#/components/schemas/NpcDice"}, {type: string}]}
    AnyPcDice: {type: string, description: "A `PcDice`, or a value added later.", anyOf: [{$ref: "#/components/schemas/PcDice"}, {type: string}]}
    AnyGameKind: {type: string, description: "A `GameKind`, or a value added later.", anyOf: [{$ref: "#/components/schemas/GameKind"}, {type: string}]}
    AnyBookStatus: {type: string, description: "A `BookStatus`, or a value added later.", anyOf: [{$ref: "#/components/schemas/BookStatus"}, {type: string}]}
    AnyBetLoss: {type: string, description: "A `BetLoss`, or a value added later.", anyOf: [{$ref: "#/components/schemas/BetLoss"}, {type: string}]}
    AnyImportCause: {type: string, description: "An `ImportCause`, or a value added later.", anyOf: [{$ref: "#/components/schemas/ImportCause"}, {type: string}]}
    AnyBetStatus: {type: string, description: "A `BetStatus`, or a value added later.", anyOf: [{$ref: "#/components/schemas/BetStatus"}, {type: string}]}
    AnyChooser: {type: string, description: "A `Chooser`, or a value added later.", anyOf: [{$ref: "#/components/schemas/Chooser"}, {type: string}]}
    AnyAllowedSkills: {type: array, description: The skills that may be used., minItems: 1, items: {$ref: "#/components/schemas/AnyPotSkill"}}
    AnyRating:
      type: object
      description: How good a character is at a Genesys skill.
      required: [characteristic, ranks]
      properties:
        characteristic: {type: integer, description: "Presence for Cool, Cunning for the other two.", minimum: 1, example: 3}
        ranks: {type: integer, description: Ranks in the skill., minimum: 0, example: 2}
    AnySkills:
      type: object
      description: What a character or seat is good at. Secret, unless the campaign has `open_dice`.
      properties:
        luck: {type: integer, description: "The chance of Luck, in percent.", minimum: 0, maximum: 999, example: 65}
        gambling: {type: integer, description: "The chance of Gambling, in percent.", minimum: 0, maximum: 999, example: 50}
        cool: {$ref: "#/components/schemas/AnyRating"}
        deception: {$ref: "#/components/schemas/AnyRating"}
        skulduggery: {$ref: "#/components/schemas/AnyRating"}
        bonuses: {$ref: "#/components/schemas/Bonuses"}
    AnyChecks:
      type: object
      description: >-
        Downtime, for a ruleset of totals: in each round the gambler makes several checks, in place of Luck and Gambling,
        and is paid by how many meet their targets.
      required: [skills, pays]
      properties:
        skills: {type: array, description: "The bonuses to roll, by name.", minItems: 1, maxItems: 9, items: {type: string, maxLength: 40}, example: [insight, deception, intimidation]}
        target: {description: "A number, or dice that the server rolls anew for each check. By default the session's `target`. An answer has it as text.", example: 2d10+5}
        pays: {type: array, description: "The change to the purse, in stakes, for 0, 1, 2 and more successes, each written as in a `pay_table`.", minItems: 2, maxItems: 10, items: {type: string, maxLength: 30}, example: ["-2", -1/2, 3/2, "2"]}
    AnyModifiers:
      type: object
      description: What circumstances add to a check. Secret.
      properties:
        boost: {type: integer, description: Boost dice., minimum: 0, maximum: 10, example: 1}
        setback: {type: integer, description: Setback dice., minimum: 0, maximum: 10}
        upgrades: {type: integer, description: Upgrades to the ability dice., minimum: 0, maximum: 10}
        difficulty_upgrades: {type: integer, description: Upgrades to the difficulty dice., minimum: 0, maximum: 10}
    AnyRollModifier:
      type: object
      description: What circumstances do to a roll of numbered dice.
      properties:
        modifier: {$ref: "#/components/schemas/Modifier"}
        bonus_dice: {$ref: "#/components/schemas/BonusDice"}
    AnyRollModifiers:
      type: object
      description: What stands on a seat's rolls of numbered dice. Secret.
      properties:
        luck: {$ref: "#/components/schemas/AnyRollModifier"}
        gambling: {$ref: "#/components/schemas/AnyRollModifier"}
    AnySpend:
      type: object
      description: Symbols aimed at one wager.
      required: [symbol, count]
      properties:
        symbol: {$ref: "#/components/schemas/AnySymbol"}
        count: {type: integer, description: How many. 0 holds the symbol back., minimum: 0, maximum: 1000000, example: 1}
        target: {type: integer, description: "A seat, or 0 for the NPCs' pool. Left out, they take their default aim.", minimum: 0, maximum: 1000000, example: 3}
