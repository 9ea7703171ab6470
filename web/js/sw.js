// Keeps one whole build for offline use. A new build is checked file by file, and waits until a page asks for it.
import { setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { mended } from "./addresses.js";

const RELOAD_MILLISECONDS = 1000;

// Other apps and files may lie under our path.
const isOurPage = (address) => [registration.scope, `${registration.scope}index.html`].includes(address.split(/[?#]/)[0]);

// Offline, no server is there to answer a damaged link with 404.html.
addEventListener("fetch", (event) => {
  const meant = event.request.mode === "navigate" && mended(event.request.url);
  if (meant && isOurPage(meant)) event.respondWith(Response.redirect(meant));
});

// Pyodide's own loader, which runtime.js falls back on, asks for the plain wasm. The page has kept what it unpacked.
addEventListener("fetch", (event) => {
  if (!event.request.url.endsWith("/pyodide.asm.wasm")) return;
  event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
});

// The cache's name ends with our path, and Workbox touches no other.
setCacheNameDetails({ prefix: "fudaba" });
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

const claimed = new Promise((resolve) => {
  addEventListener("activate", (event) => event.waitUntil(clients.claim().then(resolve)));
});

// A page that is starting sends "take over", and a player who takes the update sends "take over every tab".
addEventListener("message", (event) => event.waitUntil(takeOver(event.data === "take over every tab")));

async function takeOver(everyTab) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter((tab) => isOurPage(tab.url));
  if (tabs.length > 1 && !everyTab) return;
  await skipWaiting();
  await claimed;
  // The old build's files are gone now. Tabs reload themselves, except those that are asleep or run release 0.1.0.
  await new Promise((resolve) => setTimeout(resolve, RELOAD_MILLISECONDS));
  await Promise.allSettled(tabs.map(({ id }) => reloadIfStillThere(id)));
}

async function reloadIfStillThere(id) {
  const tab = await clients.get(id);
  if (!tab || !isOurPage(tab.url)) return;
  // Going to the same address would only scroll to its "#", so the query is changed.
  const address = new URL(tab.url);
  address.search = address.search ? "" : "updated";
  await tab.navigate(address);
}
