// Where the files come from when Fudaba is a site. BUILD is filled in by the build.
//
// What a first visit waits for comes as xz, which is a quarter smaller than the gzip that a static host gives.
import { XzReadableStream } from "xz-decompress";
import { download, unlessStalled } from "../downloads.js";
import { bytesOf, gunzipped, wasmResponse } from "../streams.js";
import { variant } from "../wasm_gc.js";

const assets = new URL(".", import.meta.url);

export const isSite = true;
export const asset = (name) => new URL(name.startsWith("pyodide") ? `../${BUILD.runtime}/${name}` : name, assets).href;
export const text = (name) => download(asset(name), (response) => response.text());
export const script = (name) => unlessStalled(name, import(asset(name)));
export const newWorker = () => new Worker(asset("worker.js"), { type: "module", name: variant });

// The browser would call any fault in the stream a failure to fetch.
async function unpacked({ body }) {
  try {
    return await bytesOf(new XzReadableStream(body));
  } catch (cause) {
    throw new Error("a file could not be unpacked", { cause });
  }
}

export const firstPart = (onBytes) => download(asset("python.data"), unpacked, onBytes);
export const latePart = (onBytes) => download(asset("rest.data"), ({ body }) => bytesOf(gunzipped(body)), onBytes);

// The wasm is unpacked once, and kept under the plain file's address for the worker and for later visits.
const WASM = asset("pyodide.asm.wasm");
const cache = () => caches.open(`fudaba-wasm-${new URL("..", assets)}`);

async function keep(bytes) {
  const ours = await cache();
  for (const older of await ours.keys()) if (older.url !== WASM) await ours.delete(older);
  await ours.put(WASM, wasmResponse(bytes));
}

// It is compiled only once it is whole. If a page is left while it feeds a streaming compile, Firefox's compiler goes
// on waiting for the rest, and the next visit never starts.
async function compiled(response) {
  const bytes = await unpacked(response);
  const module = await WebAssembly.compileStreaming(wasmResponse(bytes)); // wasm_gc.js guards `compile`.
  keep(bytes).catch(() => {});
  return module;
}

export async function wasm(onBytes) {
  try {
    const module = await WebAssembly.compileStreaming(await (await cache()).match(WASM));
    onBytes?.(BUILD.wasmBytes);
    return module;
  } catch {
    // It is not there, or is damaged, or this browser lets us keep nothing.
    return download(`${WASM}.xz`, compiled, onBytes);
  }
}
