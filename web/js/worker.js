// The shell of the worker in which the computer thinks. Requests and answers are pickles.
// Asked for a snapshot instead, it makes one and ends.
import { causeOf } from "./failures.js";
import { makeSnapshot, startQuickly } from "./snapshot.js";

const SPEAK_EVERY_MILLISECONDS = 500;

let answer;
let lastSpoke = -Infinity;

// The page takes a long silence for a worker that was killed, so one on a slow line keeps speaking.
function sayAlive() {
  if (performance.now() - lastSpoke < SPEAK_EVERY_MILLISECONDS) return;
  lastSpoke = performance.now();
  postMessage({ kind: "alive" });
}

async function start() {
  sayAlive();
  const { python } = await startQuickly({ onProgress: sayAlive });
  return python.pyimport("worker").answer;
}

addEventListener("message", async ({ data }) => {
  if (data === "snapshot") return makeSnapshot().then(close, close);
  try {
    const ready = await (answer ??= start());
    if (data instanceof Uint8Array) postMessage({ kind: "answer", pickle: ready(data) });
  } catch (error) {
    postMessage({ kind: "failure", cause: causeOf(error), detail: `${error}` });
  }
});
