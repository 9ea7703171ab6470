// The shell of the worker in which the computer thinks. Requests and answers are pickles.
// Asked for a snapshot instead, it makes one and ends.
import { makeSnapshot, startQuickly } from "./snapshot.js";

let answer;

addEventListener("message", async ({ data }) => {
  if (data === "snapshot") return makeSnapshot().then(close, close);
  try {
    answer ??= startQuickly().then(({ python }) => python.pyimport("worker").answer);
    const ready = await answer;
    if (data instanceof Uint8Array) postMessage(ready(data));
  } catch (error) {
    reportError(error);
  }
});
