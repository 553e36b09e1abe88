// Reading a tunnel's address as it was pasted, and checking where it leads.
import { useEffect, useState } from "preact/hooks";
import { pauseOf } from "../ui/pause.js";

/** @import { Host } from "./api.js" */

const RECHECK_INTERVAL = 5000;

/**
 * Finds the address in some text, which may be all that the tunnel's program printed.
 * @param {string} pasted
 * @returns {string | undefined}
 */
export function addressIn(pasted) {
  const text = pasted.normalize("NFKC").trim();
  const tunnel = text.match(/https:\/\/[\w.-]+\.(trycloudflare\.com|ts\.net)(:\d+)?(?![\w-]|\.\w)/i);
  const link = text.match(/https?:\/\/[^\s|"'<>]+/i);
  const name = /^[^\s/]+[.:][^\s/]+(\/\S*)?$/.test(text) ? `https://${text}` : "";
  try {
    return new URL(tunnel?.[0] ?? link?.[0] ?? name).origin;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} address
 * @param {string} serverId
 * @returns {Promise<"this_server" | "other_server" | "nowhere">}
 */
export async function whereItLeads(address, serverId) {
  const worker = new Worker(new URL("probe-worker.js", import.meta.url));
  /** @type {{ answered?: boolean, id?: string }} */
  const { answered, id } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({});
    worker.postMessage(address);
  });
  worker.terminate();
  if (!answered) return "nowhere";
  return id === serverId ? "this_server" : "other_server";
}

/**
 * Whether the address in use has stopped leading here, as last week's quick tunnel has. It keeps checking.
 * @param {Host} host
 */
export function useIsPublicAddressDown({ id, access }) {
  const address = access?.public_url;
  const [downAddress, setDownAddress] = useState("");
  useEffect(() => {
    if (!address) return;
    let stopped = false;
    let timer = 0;
    const check = async () => {
      const place = await whereItLeads(address, id);
      if (stopped) return;
      setDownAddress(place === "this_server" ? "" : address);
      timer = setTimeout(check, pauseOf(RECHECK_INTERVAL));
    };
    check();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [address, id]);
  return Boolean(address) && downAddress === address;
}
