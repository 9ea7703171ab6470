// All that reaches into Pyodide's loader to start it sooner. If an upgrade defeats this, runtime.js does without it.
//
// The library is one zip in two parts. The first is a whole zip of what a first match needs; the second, written
// over the first's directory, adds the rest.
import { loadPyodide } from "pyodide";
import * as source from "source";

export const LIBRARY = `/lib/python${BUILD.lockInfo.python.split(".", 2).join("")}.zip`;
export const WASM = "pyodide.asm.wasm";
export const NO_PACKAGES = { lockFileContents: { info: BUILD.lockInfo, packages: {} } };
const PATIENCE_MILLISECONDS = 10_000;

// The files are sound, but Pyodide would not start from them in this way.
export class ShortcutFailed extends Error {}

function joined(first, second) {
  if (!second) return first;
  const whole = new Uint8Array(BUILD.cut + second.length);
  whole.set(first.subarray(0, BUILD.cut));
  whole.set(second, BUILD.cut);
  return whole;
}

// Starts Pyodide from `compiled` and `library`, promises of a wasm module and of bytes.
// `onMemory` sees the memory as the wasm file defines it; `create` may stand between Pyodide and its module.
//
// Pyodide fetches and compiles its files itself, late, and waits for ever if that fails. It has no option for either.
export async function load(compiled, library, { onMemory, create = (make, settings) => make(settings), ...options }) {
  const { fetch: realFetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const script = source.script("pyodide.asm.mjs");
  const standIns = {
    [WASM]: new Response(),
    "python_stdlib.zip": { ok: true, arrayBuffer: async () => (await library).buffer },
  };
  let instantiating = false;
  async function instantiate(imports) {
    instantiating = true;
    const instance = await WebAssembly.instantiate(await compiled, imports);
    onMemory?.(new Uint8Array(instance.exports.memory.buffer));
    return { module: await compiled, instance };
  }
  try {
    return await new Promise((resolve, reject) => {
      const giveUp = (error) => reject(new ShortcutFailed(`${error}`));
      const giveUpIfIgnored = () => instantiating || giveUp("Pyodide never asked for its wasm");
      const arrived = Promise.all([compiled, library, script]);
      arrived.then(() => setTimeout(giveUpIfIgnored, PATIENCE_MILLISECONDS), reject);
      globalThis.fetch = async (url, ...rest) => standIns[`${url}`.split("/").pop()] ?? realFetch(url, ...rest);
      WebAssembly.instantiateStreaming = (_standIn, imports) => instantiate(imports).catch(reject);
      const createPyodideModule = async (settings) => create((await script).default, settings);
      loadPyodide({ indexURL: "file:///pyodide/", createPyodideModule, ...NO_PACKAGES, ...options })
        .then((python) => (python.FS.stat(LIBRARY), resolve(python)))
        .catch((error) => arrived.then(() => giveUp(error), reject));
    });
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export async function wholeLibrary(onBytes) {
  return joined(...(await Promise.all([source.firstPart(onBytes), source.latePart(onBytes)])));
}

// Gives Python, and a function that completes its library. With `whole`, that is done before Python starts.
export async function startSooner({ whole = true, onProgress, ...options }) {
  let received = 0;
  const count = (bytes) => onProgress?.((received += bytes) / BUILD.bytes);
  // The rest is no part of the total, but its arrival is a sign of life too.
  const rest = () => source.latePart(() => count(0));
  // Only one xz file is unpacked at a time, so the smaller, which is the first to be whole, is asked for first.
  const parts = [source.firstPart(count), whole && rest()];
  const wasm = source.wasm(count);
  const library = Promise.all(parts).then(([first, second]) => joined(first, second));
  const python = await load(wasm, library, options);

  async function complete() {
    const second = await rest();
    const stream = python.FS.open(LIBRARY, "r+");
    python.FS.write(stream, second, 0, second.length, BUILD.cut);
    python.FS.close(stream);
    // The second importer reads the new directory at once: pkgutil cannot list a zip until something has.
    const importer = `zipimport.zipimporter("${LIBRARY}")`;
    python.runPython(`import zipimport; ${importer}.invalidate_caches(); ${importer}; None`);
  }
  return { python, complete: whole ? undefined : complete };
}
