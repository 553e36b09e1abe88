// Asks an address which server it leads to. The page's Content-Security-Policy keeps it from calling other sites,
// since it holds tokens. This worker holds none, and is served with a policy of its own.

const TIMEOUT = 10_000;

addEventListener("message", async ({ data: address }) => {
  try {
    const signal = AbortSignal.timeout(TIMEOUT);
    const response = await fetch(`${address}/host/identity`, { signal, redirect: "error", cache: "no-store" });
    // A tunnel that has nothing behind it answers with an error of its own.
    postMessage(response.status >= 500 ? {} : { answered: true, id: (await response.json()).id });
  } catch {
    postMessage({});
  }
});
