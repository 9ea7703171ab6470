// Loads Python with visible progress, hands it the two JavaScript libraries that it uses, and runs main.py.
import { Idiomorph } from "idiomorph";
import * as source from "source";
import { database } from "./database.js";
import { storedSnapshot, startQuickly } from "./snapshot.js";

const SNAPSHOT_AFTER_MILLISECONDS = 3000;
const root = document.documentElement;

const MORPH = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
    // Neither is in the HTML: the player opens a <details>, and the pointer is set after each redraw.
    beforeAttributeUpdated: (name) => name !== "open" && name !== "data-pointed",
  },
};

function showProgress(fraction) {
  document.getElementById("progress").value = fraction;
  document.getElementById("percent").textContent = `${Math.floor(100 * Math.min(fraction, 1))}%`;
}

// A downloaded update takes over only here, before anything is running, and only if no other tab is open.
async function takeUpdate() {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

// Then anything may be needed at once, and it is probably all in a cache.
function hasBeenHere() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(root.dataset.storagePrefix));
  } catch {
    return false;
  }
}

// Only once the page is playable, so that none of it competes with the first load.
async function prepareNextVisit() {
  await navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
  if (!(await storedSnapshot())) setTimeout(() => source.newWorker().postMessage("snapshot"), SNAPSHOT_AFTER_MILLISECONDS);
}

async function start() {
  if (source.isSite) takeUpdate().catch(() => {});
  const whole = !source.isSite || hasBeenHere();
  const { python, complete = async () => {} } = await startQuickly({ whole, onProgress: showProgress });
  let completion;
  python.registerJsModule("glue", {
    is_site: source.isSite,
    asset: source.asset,
    new_worker: source.newWorker,
    complete: () => (completion ??= complete().catch((error) => ((completion = null), Promise.reject(error)))),
    morph: (element, html) => void Idiomorph.morph(element, html, MORPH),
    database,
  });
  python.runPython("import main; main.main()");
  if (source.isSite) prepareNextVisit().catch(() => {});
}

if (root.dataset.state === "loading") {
  start().catch((error) => {
    console.error(error);
    const network = /HTTP \d|fetch|network|load failed|import/i.test(error.message) && error.name !== "PythonError";
    failToStart(network ? "download" : "runtime", error.message);
  });
}
