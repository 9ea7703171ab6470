// The shell of the worker in which the computer thinks. Requests and answers are pickles.
import { startPython } from "./runtime.js";

const answer = startPython(new URL(".", import.meta.url)).then((python) => python.pyimport("worker").answer);

onmessage = async ({ data }) => {
  try {
    postMessage((await answer)(data));
  } catch (error) {
    reportError(error);
  }
};
