// Hooks, and the connection to the test's server, which sends every change to all clients in one order.

const hooks = {};
export const Hooks = {
  on: (name, listener) => (hooks[name] ??= []).push(listener),
  once: (name, listener) => Hooks.on(name, listener),
  call: (name, ...args) => (hooks[name] ?? []).every((listener) => listener(...args) !== false),
};

const unanswered = new Map();
let outgoing = Promise.resolve();

/** Resolves once this client has applied the change too. One client's changes arrive in the order that they were sent. */
export function send(change) {
  return new Promise((resolve, reject) => {
    const nonce = Math.random();
    const body = JSON.stringify({ ...change, nonce, userId: game.user.id });
    unanswered.set(nonce, { resolve, reject });
    outgoing = outgoing.then(() => fetch("/changes", { method: "POST", body }));
  });
}

/** @param {(change: object) => void} apply Throws if the server would have refused the change. */
export function listen(apply) {
  new EventSource("/changes").onmessage = ({ data }) => {
    const change = JSON.parse(data);
    const sender = unanswered.get(change.nonce);
    unanswered.delete(change.nonce);
    try {
      apply(change);
      sender?.resolve();
    } catch (error) {
      sender?.reject(error);
    }
  };
}

/** A slow connection, for tests: what is sent after `stall` is held until `resume`. */
window.network = {
  stall: () => void (outgoing = outgoing.then(() => new Promise((resolve) => (window.network.resume = resolve)))),
  get held() {
    return unanswered.size;
  },
};
