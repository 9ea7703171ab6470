// Starts Python, for the page and for the worker.
import "./wasm_gc.js";
import { loadPyodide } from "pyodide";
import * as source from "source";
import { NO_PACKAGES, ShortcutFailed, WASM, startSooner, wholeLibrary } from "./shortcuts.js";

// Where it can, Pyodide runs each asyncio task on a stack of its own, on which Chromium now and then crashes the tab.
// Nothing here needs that, and hiding the feature is the only way to decline it.
delete globalThis.WebAssembly?.Suspending;

// This uses only Pyodide's documented options.
async function startPlainly({ onProgress }) {
  const stdLibURL = URL.createObjectURL(new Blob([await wholeLibrary(() => onProgress?.(1))]));
  const indexURL = new URL(".", source.asset(WASM)).href;
  return { python: await loadPyodide({ indexURL, stdLibURL, ...NO_PACKAGES }) };
}

export async function startPython(options) {
  try {
    return await startSooner(options);
  } catch (error) {
    // The one-file edition has no addresses to give Pyodide.
    if (!(error instanceof ShortcutFailed && source.isSite)) throw error;
    console.warn(error);
    return startPlainly(options);
  }
}
