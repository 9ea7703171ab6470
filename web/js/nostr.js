// Hands nostr-tools to page/browser/nostr.py, with keys as hexadecimal and events as JSON. It is loaded on demand.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

// Python has its own deadlines, and the library's would pass a silent relay off as one that has answered.
const NEVER_MILLISECONDS = 2 ** 31 - 1;

export const publicKey = (key) => getPublicKey(hexToBytes(key));
export const sharedKey = (key, other) => bytesToHex(nip44.getConversationKey(hexToBytes(key), other));
export const encrypt = (text, key) => nip44.encrypt(text, hexToBytes(key));
export const decrypt = (payload, key) => nip44.decrypt(payload, hexToBytes(key));
export const sign = (event, key) => JSON.stringify(finalizeEvent(JSON.parse(event), hexToBytes(key)));
export const verify = (event) => verifyEvent(JSON.parse(event));

// `listener` has the methods of Python's `Listener`. None is called after `close`.
export function dial(address, longestEvent, listener) {
  // An event comes from every relay, so Python checks its signature, once.
  const relay = new AbstractRelay(address, { verifyEvent: (event) => JSON.stringify(event).length <= longestEvent });
  let closed = false;
  const tell = (method, ...given) => queueMicrotask(() => closed || method(...given));
  Object.assign(relay, { publishTimeout: NEVER_MILLISECONDS, onnotice() {}, onclose: () => tell(listener.closed) });
  relay.connect().then(
    () => tell(listener.opened),
    () => tell(listener.closed),
  );
  return {
    subscribe(id, filters) {
      const subscription = relay.subscribe(filters, {
        id,
        eoseTimeout: NEVER_MILLISECONDS,
        onevent: (event) => tell(listener.received, id, JSON.stringify(event)),
        oneose: () => tell(listener.caughtUp, id),
        onclose: () => (clearTimeout(subscription.eoseTimeoutHandle), tell(listener.ended, id)),
      });
    },
    unsubscribe: (id) => relay.openSubs.get(id)?.close(),
    publish(text) {
      const event = JSON.parse(text);
      relay.publish(event).then(
        () => tell(listener.answered, event.id, true, ""),
        (error) => tell(listener.answered, event.id, false, `${error.message}`.slice(0, longestEvent)),
      );
    },
    close() {
      closed = true;
      // Otherwise the library would write to the socket after closing it, which the browser reports as an error.
      for (const subscription of relay.openSubs.values()) subscription.closed = true;
      queueMicrotask(() => relay.close());
    },
  };
}

// The time by the site's own server, in milliseconds. The service worker never answers for this file.
export async function siteTime() {
  const { headers } = await fetch("sw.js", { cache: "no-store" });
  return Date.parse(headers.get("Date")) || 0;
}
