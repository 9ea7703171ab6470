// Loads Python with visible progress, hands it the two JavaScript libraries that it uses, and runs main.py.
import * as idb from "idb-keyval";
import { Idiomorph } from "idiomorph";
import { startPython } from "./runtime.js";

const assets = new URL(".", import.meta.url);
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

async function start() {
  takeUpdate().catch(() => {});
  const python = await startPython(assets, showProgress);
  let store;
  const inStore = (call) => async (...given) => call(...given, (store ??= idb.createStore(root.dataset.storagePrefix, "kept")));
  python.registerJsModule("glue", {
    assets: assets.href,
    morph: (element, html) => void Idiomorph.morph(element, html, MORPH),
    put: inStore(idb.set),
    get: inStore(idb.get),
    remove: inStore(idb.del),
    values: inStore(idb.values),
  });
  python.runPython("import main; main.main()");
  // Only now, so that filling the offline cache does not compete with the first load.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}

if (root.dataset.state === "loading") {
  start().catch((error) => {
    console.error(error);
    const network = /HTTP \d|fetch|network|load failed|import/i.test(error.message) && error.name !== "PythonError";
    failToStart(network ? "download" : "runtime", error.message);
  });
}
