// A client for Croupier's API, in one module with no dependencies. Import it
// from a server's /croupier.js, or copy it (MIT licence).
//
//   const api = new Croupier({ url, token });
//   const pot = await api.post("/v1/pots/{id}/rounds", { id, body: { expected_round: 1 } });
//   for await (const event of api.events()) console.log(event.summary);
//
// The types come from what openapi-typescript makes of openapi.yaml.

/** @import { components, paths } from "croupier/schema" */
/** @typedef {components["schemas"]} Schemas */
/** @typedef {"get" | "post" | "patch" | "delete"} Method */
/** @typedef {{ signal?: AbortSignal, idempotencyKey?: string, ifMatch?: string }} CallOptions */
/** @typedef {{ onProgress?: (bytes: number) => void }} Progress */
/** @typedef {{ after?: number, game_id?: string, type?: string | string[], include?: "game" }} EventQuery */
/**
 * An event and its `seq`. The first message of a connection has no event, and says where the connection begins.
 * @typedef {{ seq: number, event?: Schemas["Event"] }} Message
 */

/**
 * @template {Method} M
 * @typedef {{ [P in keyof paths]: paths[P][M] extends object ? P : never }[keyof paths]} Route
 */
/**
 * An operation's path and query parameters, side by side, and its body.
 * @template Op
 * @typedef {CallOptions
 *   & (Op extends { parameters: { path: infer P } } ? P : unknown)
 *   & (Op extends { parameters: { query?: infer Q extends object } } ? Q : unknown)
 *   & (Op extends { requestBody?: { content: { "application/json": infer B } } } ? { body?: B } : unknown)} Args
 */
/**
 * @template Op
 * @typedef {Op extends { responses: { 200: Json<infer T> } | { 201: Json<infer T> } } ? T : undefined} Answer
 */
/**
 * @template T
 * @typedef {{ content: { "application/json": T } }} Json
 */

// Times are in milliseconds, unless their names say otherwise.

/** The wait before each retry of a call. */
const RETRY_DELAYS = [250, 500, 1000, 2000, 4000];
const CALL_TIMEOUT = 20_000;
/** The server sends something every 15 seconds, so a stream this quiet is dead. */
const STREAM_SILENCE = 40_000;
/** The server begins a stream at once, so one that is silent for this long is being buffered by a proxy. */
const FIRST_BYTE_TIMEOUT = 2500;
/** How long to use long polling before trying a stream again, in case it was only a slow moment. */
const POLLING_PERIOD = 10 * 60_000;
const LONG_POLL_SECONDS = 25;
const FILE_SILENCE = 120_000;

/** The answers under these routes hold secrets, so the server keeps no copy to replay. */
const ROUTES_WITHOUT_KEYS = /^\/v1\/(campaigns|invitations|webhooks)/;

/** A refusal from the server, or with status 0 and the code "unreachable", no answer. */
export class Problem extends Error {
  /**
   * @param {{ status: number, code: Schemas["ProblemCode"] | "unreachable", detail: string,
   *   errors?: Schemas["FieldError"][], shortfalls?: Schemas["Shortfall"][], import_cause?: string, line?: number,
   *   retryAfter?: number }} problem
   */
  constructor({ status, code, detail, errors = [], shortfalls = [], import_cause, line, retryAfter = 0 }) {
    super(detail);
    this.name = "Problem";
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
    /** The purses that hold too little, if that is the cause. */
    this.shortfalls = shortfalls;
    /** Why an import was refused, and the line of its file that was read last. */
    this.importCause = import_cause;
    this.line = line;
    /** The Retry-After header, in seconds. */
    this.retryAfter = retryAfter;
    /**
     * The key that the call was sent with. Give it to the same call later, and that happens only once.
     * @type {string | undefined}
     */
    this.idempotencyKey = undefined;
  }

  /** Whether the call may have taken effect all the same. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }
}

export class Croupier {
  /**
   * The idempotency keys of the POSTs that were given up on with no answer, by URL and body. Making the same call again
   * reuses its key. Once a new write has succeeded, the caller has moved on, and these are forgotten.
   * @type {Map<string, string>}
   */
  #unanswered = new Map();
  /** Until this time, events are followed by long polling. */
  #pollUntil = 0;

  /**
   * @param {{ url?: string, token?: string, onUnreachable?: () => void }} [options] `url` defaults to where this module came from.
   * `onUnreachable` is called for each attempt that fails to reach the server, long before the call gives up.
   */
  constructor({ url = new URL(".", import.meta.url).href, token = "", onUnreachable } = {}) {
    this.url = url.replace(/\/+$/, "");
    this.token = token;
    this.onUnreachable = onUnreachable;
  }

  /**
   * Give the answer's `etag` to a PATCH or a DELETE as `ifMatch`, and that is refused if what was read has changed since.
   * @type {<P extends Route<"get">>(route: P, args?: Args<paths[P]["get"]>) =>
   *   Promise<Answer<paths[P]["get"]> & { readonly etag?: string }>}
   */
  get = (route, args) => this.#call("GET", route, args);
  /**
   * The answer's `replayed` is true if an earlier call had used the same key, so that this one changed nothing.
   * @type {<P extends Route<"post">>(route: P, args?: Args<paths[P]["post"]>) =>
   *   Promise<Answer<paths[P]["post"]> & { readonly replayed: boolean }>}
   */
  post = (route, args) => this.#call("POST", route, args);
  /** @type {<P extends Route<"patch">>(route: P, args?: Args<paths[P]["patch"]>) => Promise<Answer<paths[P]["patch"]>>} */
  patch = (route, args) => this.#call("PATCH", route, args);
  /** @type {<P extends Route<"delete">>(route: P, args?: Args<paths[P]["delete"]>) => Promise<undefined>} */
  delete = (route, args) => this.#call("DELETE", route, args);

  /**
   * Reads a list's items across its pages: all of them, or the first `most`.
   * @type {<P extends Route<"get">>(route: P, args?: Args<paths[P]["get"]>, most?: number)
   *   => Promise<Answer<paths[P]["get"]> extends { items: infer Items } ? Items : never>}
   */
  list = async (route, args, most = Infinity) => {
    /** @type {any} */
    const items = [];
    let cursor;
    do {
      const page = await this.#call("GET", route, { ...args, cursor, limit: Math.min(200, most - items.length) });
      items.push(...page.items);
      cursor = page.next_cursor;
    } while (cursor && items.length < most);
    return items;
  };

  /**
   * Reads a file, such as an export. It throws if the download is interrupted. `onProgress` gets the bytes so far.
   * @type {<P extends Route<"get">>(route: P, args?: Args<paths[P]["get"]> & Progress) => Promise<Blob>}
   */
  download = async (route, args) => {
    const { signal, onProgress, ...params } = /** @type {CallOptions & Progress} */ (args ?? {});
    const watch = watchdog(FILE_SILENCE, signal);
    try {
      const response = await this.#fetch(this.#address(route, params), { signal: watch.signal, cache: "no-store" });
      const chunks = [];
      let bytes = 0;
      for await (const chunk of chunksOf(response.body)) {
        watch.reset();
        chunks.push(chunk);
        bytes += chunk.length;
        onProgress?.(bytes);
      }
      return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    } catch (error) {
      signal?.throwIfAborted();
      throw error instanceof Problem ? error : unreachable();
    } finally {
      watch.stop();
    }
  };

  /**
   * Sends a file, once. It needs a browser: only XMLHttpRequest tells how much has been sent.
   * @type {<P extends "/v1/imports">(route: P, args: { file: Blob } & Progress) => Promise<Answer<paths[P]["post"]>>}
   */
  upload = (route, { file, onProgress }) =>
    new Promise((resolve, reject) => {
      const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
      request.open("POST", this.#address(route, {}));
      request.setRequestHeader("Content-Type", "application/gzip");
      if (this.token) request.setRequestHeader("Authorization", `Bearer ${this.token}`);
      request.upload.onprogress = ({ loaded }) => onProgress?.(loaded);
      request.onloadend = () => {
        const { status, response } = request;
        if (status >= 400) reject(refusal(status, response, request.getResponseHeader("Retry-After")));
        else if (response) resolve(response);
        else reject(unreachable());
      };
      request.send(file);
    });

  /**
   * Yields each event once and in order, connecting again as often as it takes. Behind a proxy that buffers
   * streams, it uses long polling. It ends when `signal` aborts, and throws a Problem if the token is refused.
   * @param {EventQuery & { signal?: AbortSignal, onConnection?: (live: boolean) => void }} [options]
   * @returns {AsyncGenerator<Schemas["Event"], void>}
   */
  async *events({ after, game_id, type, include, signal, onConnection } = {}) {
    let live = false;
    let failures = 0;
    while (!signal?.aborted) {
      try {
        // A buffered stream never says where it began, so what happened while we waited for it would be lost.
        after ??= await this.#newestSeq(signal);
        const query = { after, game_id, type, include };
        const connection = Date.now() < this.#pollUntil ? this.#poll(query, signal) : this.#stream(query, signal);
        for await (const { seq, event } of connection) {
          if (signal?.aborted) return;
          after = seq;
          failures = 0;
          if (!live) {
            live = true;
            onConnection?.(true);
          }
          if (event) yield event;
        }
      } catch (error) {
        if (signal?.aborted) return;
        const problem = error instanceof Problem ? error : unreachable();
        const refused = !problem.uncertain && problem.status !== 429;
        if (live || !refused) onConnection?.(false);
        if (refused) throw problem;
        live = false;
        const delay = RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)];
        await pause(Math.max(delay, problem.retryAfter * 1000), signal);
      }
    }
  }

  /**
   * Follows the event stream, and throws when it ends. If it never begins, long polling takes over.
   * @param {EventQuery & { after: number }} query
   * @param {AbortSignal} [signal]
   * @returns {AsyncGenerator<Message, void>}
   */
  async *#stream(query, signal) {
    const watch = watchdog(STREAM_SILENCE, signal);
    let buffered = false;
    const firstByte = setTimeout(() => {
      buffered = true;
      watch.stop();
    }, FIRST_BYTE_TIMEOUT);
    try {
      const address = this.#address("/v1/events/stream", query);
      const response = await this.#fetch(address, { signal: watch.signal, cache: "no-store" });
      yield* messages(response, () => {
        clearTimeout(firstByte);
        watch.reset();
      });
      throw unreachable();
    } catch (error) {
      if (!buffered) throw error;
    } finally {
      clearTimeout(firstByte);
      watch.stop();
    }
    // If an ordinary request fails too, the silence was an outage, and the next try is a stream again.
    await this.#newestSeq(signal);
    this.#pollUntil = Date.now() + POLLING_PERIOD;
  }

  /**
   * Gives the same messages as a stream, by long polling, until it is time to try a stream again.
   * @param {EventQuery & { after: number }} query
   * @param {AbortSignal} [signal]
   * @returns {AsyncGenerator<Message, void>}
   */
  async *#poll(query, signal) {
    // A client can be ahead of a database that was restored from a backup.
    let after = Math.min(query.after, await this.#newestSeq(signal));
    // The first wait is short, since only an answer shows that we are connected.
    for (let wait = 1; Date.now() < this.#pollUntil; wait = LONG_POLL_SECONDS) {
      const events = await this.#eventPage({ ...query, after, wait, limit: 200 }, signal);
      yield { seq: after };
      for (const event of events) {
        after = event.seq;
        yield { seq: after, event };
      }
    }
  }

  /** @param {AbortSignal} [signal] */
  async #newestSeq(signal) {
    const [newest] = await this.#eventPage({ order: "newest", limit: 1 }, signal);
    return newest?.seq ?? 0;
  }

  /**
   * Reads one page of events, with no retry: `events` has its own, and reports each failure.
   * @param {Record<string, unknown>} query
   * @param {AbortSignal} [signal]
   * @returns {Promise<Schemas["Event"][]>}
   */
  async #eventPage(query, signal) {
    const url = this.#address("/v1/events", query);
    const outcome = await this.#attempt(url, { cache: "no-store" }, signal, STREAM_SILENCE);
    if (outcome instanceof Problem) throw outcome;
    return outcome.answer.items;
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {any} [args]
   * @returns {Promise<any>}
   */
  async #call(method, route, { body, signal, idempotencyKey, ifMatch, ...params } = {}) {
    const url = this.#address(route, params);
    const json = body === undefined ? undefined : JSON.stringify(body);
    const callId = `${url} ${json}`;
    const takesKey = method === "POST" && !ROUTES_WITHOUT_KEYS.test(route);
    const key = takesKey ? (idempotencyKey ?? this.#unanswered.get(callId) ?? newKey()) : undefined;
    const repeatsUnanswered = takesKey && key === this.#unanswered.get(callId);
    if (repeatsUnanswered) this.#unanswered.delete(callId);
    const supersedes = repeatsUnanswered || method === "GET" ? [] : [...this.#unanswered.keys()];

    /** @type {Record<string, string>} */
    const headers = json ? { "Content-Type": "application/json" } : {};
    if (takesKey) headers["Idempotency-Key"] = key;
    if (ifMatch) headers["If-Match"] = ifMatch;

    let mayHaveLostAnswer = repeatsUnanswered;
    for (let retries = 0; ; retries++) {
      const outcome = await this.#attempt(url, { method, headers, body: json }, signal);
      if (!(outcome instanceof Problem)) {
        for (const earlier of supersedes) this.#unanswered.delete(earlier);
        const { answer, response } = outcome;
        // If the first answer was lost, the caller has not seen it, and so this is no replay to them.
        const replayed = response.headers.has("Idempotent-Replayed") && !mayHaveLostAnswer;
        const etag = response.headers.get("ETag") ?? undefined;
        // These are not enumerable, so that an answer is copied and stored as the server sent it.
        if (answer && method === "POST") Object.defineProperty(answer, "replayed", { value: replayed });
        if (answer && method === "GET") Object.defineProperty(answer, "etag", { value: etag });
        return answer;
      }

      const problem = outcome;
      if ((problem.status === 0 || problem.status >= 502) && !signal?.aborted) this.onUnreachable?.();
      mayHaveLostAnswer ||= problem.uncertain;
      const isRetryable = problem.status === 429 || (problem.uncertain && (takesKey || method === "GET"));
      if (!isRetryable || retries === RETRY_DELAYS.length || signal?.aborted) {
        if (takesKey && isRetryable && mayHaveLostAnswer) this.#unanswered.set(callId, key);
        signal?.throwIfAborted();
        throw Object.assign(problem, { idempotencyKey: key });
      }
      await pause(Math.max(RETRY_DELAYS[retries], problem.retryAfter * 1000), signal);
    }
  }

  /**
   * Sends a request once, and reads its JSON. A failure is returned, and not thrown.
   * @param {string} url
   * @param {RequestInit} init
   * @param {AbortSignal} [signal]
   * @returns {Promise<{ answer: any, response: Response } | Problem>}
   */
  async #attempt(url, init, signal, timeout = CALL_TIMEOUT) {
    const watch = watchdog(timeout, signal);
    try {
      const response = await this.#fetch(url, { ...init, signal: watch.signal });
      return { answer: response.status === 204 ? undefined : await response.json(), response };
    } catch (error) {
      return error instanceof Problem ? error : unreachable();
    } finally {
      watch.stop();
    }
  }

  /**
   * Fills a route's {placeholders}, and makes a query of the parameters left over.
   * @param {string} route
   * @param {Record<string, unknown>} params
   */
  #address(route, params) {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(params)) {
      if (value === undefined) continue;
      if (route.includes(`{${name}}`)) route = route.replace(`{${name}}`, encodeURIComponent(String(value)));
      else query.set(name, String(value));
    }
    return `${this.url}${route}?${query}`.replace(/\?$/, "");
  }

  /**
   * @param {string} url
   * @param {RequestInit} init
   */
  async #fetch(url, init) {
    const headers = new Headers(init.headers);
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    const response = await fetch(url, { ...init, headers });
    if (response.ok) return response;
    throw refusal(response.status, await response.json().catch(() => null), response.headers.get("Retry-After"));
  }
}

/**
 * @param {number} status
 * @param {object | null} document A proxy's own error page is no problem document.
 * @param {string | null} retryAfter
 */
function refusal(status, document, retryAfter) {
  return new Problem({
    code: "unavailable",
    detail: `The server answered with status ${status}.`,
    ...document,
    status,
    retryAfter: Number(retryAfter) || 0,
  });
}

function unreachable() {
  return new Problem({
    status: 0,
    code: "unreachable",
    detail: "The server cannot be reached. Check the connection, and try again.",
  });
}

/**
 * Safari cannot iterate over a stream by itself.
 * @template T
 * @param {ReadableStream<T> | null} [stream]
 * @returns {AsyncGenerator<T, void>}
 */
async function* chunksOf(stream) {
  const reader = stream?.getReader();
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    yield value;
  }
}

/**
 * Reads server-sent events. EventSource would, but it cannot send an Authorization header.
 * @param {Response} response
 * @param {() => void} onBytes
 * @returns {AsyncGenerator<Message, void>}
 */
async function* messages(response, onBytes) {
  let rest = "";
  for await (const chunk of chunksOf(response.body?.pipeThrough(new TextDecoderStream()))) {
    onBytes();
    const blocks = (rest + chunk).split("\n\n");
    rest = blocks.pop() ?? "";
    for (const block of blocks) {
      const id = block.match(/(?:^|\n)id: (\d+)/)?.[1];
      // Not ".", which stops at the line separators that a name may hold.
      const data = block.match(/(?:^|\n)data: ([^\n]*)/)?.[1];
      if (id) yield { seq: Number(id), event: data ? JSON.parse(data) : undefined };
    }
  }
}

/**
 * Makes a signal that aborts with `outer`, when stopped, or after `ms` without a reset.
 * @param {number} ms
 * @param {AbortSignal} [outer]
 */
function watchdog(ms, outer) {
  const controller = new AbortController();
  const stop = () => {
    clearTimeout(timer);
    outer?.removeEventListener("abort", stop);
    controller.abort();
  };
  let timer = setTimeout(stop, ms);
  const reset = () => {
    clearTimeout(timer);
    timer = setTimeout(stop, ms);
  };
  outer?.addEventListener("abort", stop);
  if (outer?.aborted) stop();
  return { signal: controller.signal, reset, stop };
}

/**
 * Waits a little longer than `ms`, so that a table's clients do not all return at once.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 */
function pause(ms, signal) {
  const over = watchdog(ms * (1 + Math.random() / 2), signal).signal;
  return over.aborted ? undefined : new Promise((resolve) => over.addEventListener("abort", resolve));
}

/** crypto.randomUUID is missing on plain HTTP, which is what a table's own network has. */
function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
