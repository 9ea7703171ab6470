// Loads Python with visible progress, hands it the JavaScript libraries that it uses, and runs main.py.
import { Idiomorph } from "idiomorph";
import * as source from "source";
import { database } from "./database.js";
import { causeOf, checkServer } from "./failures.js";
import { addPictures } from "./pictures.js";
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

// A downloaded update takes over unasked only here, before anything is running, and only if no other tab is open.
// Whichever tab lets it in, the old build's files go, so every tab reloads.
async function followUpdates({ serviceWorker }) {
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => (controlled ? location.reload() : (controlled = true)));
  (await serviceWorker.getRegistration())?.waiting?.postMessage("take over");
}

// Then anything may be needed at once, and it is probably all in a cache.
function hasBeenHere() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(root.dataset.storagePrefix));
  } catch {
    return false;
  }
}

async function makeSnapshotSoon() {
  if (!(await storedSnapshot())) setTimeout(() => source.newWorker().postMessage("snapshot"), SNAPSHOT_AFTER_MILLISECONDS);
}

// A browser may remember that a module failed to load, so each new try has an address of its own.
let tries = 0;
const nostr = () => source.script(source.isSite && tries++ ? `nostr.js?${tries}` : "nostr.js");

async function start() {
  if (source.isSite) followUpdates(navigator).catch(() => {});
  const whole = !source.isSite || hasBeenHere();
  const { python, complete = async () => {} } = await startQuickly({ whole, onProgress: showProgress });
  let completion;
  python.registerJsModule("glue", {
    is_site: source.isSite,
    asset: source.asset,
    new_worker: source.newWorker,
    complete: () => (completion ??= complete().catch((error) => ((completion = null), Promise.reject(error)))),
    check_server: checkServer,
    make_snapshot_soon: () => void makeSnapshotSoon(),
    morph: (element, html) => void Idiomorph.morph(element, html, MORPH),
    database,
    nostr,
  });
  python.runPython("import main; main.main()");
  addPictures();
}

if (root.dataset.state === "loading") {
  start().catch((error) => {
    console.error(error);
    failToStart(causeOf(error), error.message ?? error);
  });
}
