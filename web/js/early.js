// Inlined in the page: what must work before anything has loaded, and on browsers too old for the rest.
import { mended } from "./addresses.js";
import { unlessStalled } from "./downloads.js";
import { causeOf, checkServer } from "./failures.js";

const FIRST_RETRY_MILLISECONDS = 5000;
const LONGEST_RETRY_MILLISECONDS = 300_000;
// A lesson is none: someone who has only begun one is still a newcomer.
const SIGNS_OF_PLAY = ["match", "choices", "run", "collection", "puzzle", "puzzles", "friend"];
const root = document.documentElement;

// The server cannot tell that a link is damaged if its "#" was escaped inside the query.
const meant = mended(location.href);
if (meant) history.replaceState(null, "", meant);

// Other apps may share this host, and so this storage.
const prefix = (root.dataset.storagePrefix = `fudaba:${location.pathname.replace(/[^/]*$/, "")}:`);
let chosen;
try {
  chosen = localStorage.getItem(`${prefix}language`);
  root.dataset.theme = localStorage.getItem(`${prefix}theme`) || "auto";
} catch {}
const preferred = [...(navigator.languages ?? []), navigator.language].find((code) => /^(en|ja)\b/.test(code));
root.lang = /^ja/.test(chosen || preferred) ? "ja" : "en";

addEventListener("click", (event) => {
  if (event.target.closest("#failure button")) location.reload();
  if (!event.target.closest("[data-switch-language]")) return;
  root.lang = root.lang === "ja" ? "en" : "ja";
  try {
    localStorage.setItem(`${prefix}language`, root.lang);
  } catch {}
  dispatchEvent(new Event("fudaba-language"));
});

for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(kind, () => root.toggleAttribute("data-keyboard", kind === "keydown"), true);
}

// A tap on a link before Python is up changes the address, which Python then opens.
function noteDestination() {
  root.toggleAttribute("data-destination", location.hash.length > 2);
}
addEventListener("hashchange", noteDestination);
noteDestination();

// The first screen keeps room for what Python will say to someone who has played, so that nothing moves when it does.
function makeRoom() {
  try {
    const keys = Object.keys(localStorage);
    const has = (kinds) => kinds.some((kind) => keys.some((key) => key.startsWith(`${prefix}${kind}:`)));
    root.toggleAttribute("data-returning", has(SIGNS_OF_PLAY));
    root.toggleAttribute("data-has-friends", has(["friend"]));
  } catch {}
}
addEventListener("fudaba-home", makeRoom);
makeRoom();

// The last features to arrive: light-dark() in Chrome 123 and Safari 17.5, and :has() in Firefox 121.
// tools/site/scripts.py builds for the same versions.
const modern =
  window.WebAssembly && window.DecompressionStream && CSS.supports("(color: light-dark(red, red)) and selector(:has(a))");
if (!modern) {
  root.dataset.state = "failed";
  addEventListener("DOMContentLoaded", () => showFailure("browser", navigator.userAgent));
}

function showFailure(cause, detail) {
  root.dataset.state = "failed";
  root.dataset.cause = cause;
  document.getElementById("failure-detail").textContent = detail;
}

window.failToStart = async (cause, detail) => {
  if (root.dataset.state !== "loading") return;
  showFailure(cause, detail);
  if (cause !== "download") return;
  addEventListener("online", reloadIfReachable);
  // No event says that a server is back. Each reload waits longer, in case the file is missing for good.
  const wait = history.state?.retryAfter ?? FIRST_RETRY_MILLISECONDS;
  history.replaceState({ retryAfter: Math.min(2 * wait, LONGEST_RETRY_MILLISECONDS) }, "");
  setInterval(reloadIfReachable, wait);
  if ((await checkServer()) === "updated") showFailure("updated", detail);
};

// Reloading without a connection would put the browser's own error page in place of ours.
async function reloadIfReachable() {
  if ((await checkServer()) !== "unreachable") location.reload();
}

// The one-file edition has its loader inline, and no element of this name.
const loaderArrival = new Promise((resolve, reject) => {
  addEventListener("DOMContentLoaded", resolve);
  addEventListener("error", ({ target }) => target.id === "boot" && reject(new Error("it did not load")), true);
});
unlessStalled("boot.js", loaderArrival).catch((error) => {
  if (document.getElementById("boot")) failToStart("download", error.message);
});
addEventListener("error", (event) => failToStart(causeOf(event.error), event.message));
