// Keeps one whole build for offline use. A new build is checked file by file, and waits until no match is open.
import { setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// The cache's name ends with our path, and Workbox touches no other.
setCacheNameDetails({ prefix: "fudaba" });
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));

async function takeOverIfAlone() {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(registration.scope)).length <= 1) await skipWaiting();
}
