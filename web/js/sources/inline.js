// Where the files come from when Fudaba is one HTML file: gzip and base64 in the document, which hands them on
// to its worker. A page on file:// may start a worker, and that worker import a module, only from a data: URL.
import { bytesOf, gunzipped, wasmResponse } from "../streams.js";
import { variant } from "../wasm_gc.js";

const packed = globalThis.document
  ? JSON.parse(document.getElementById("files").textContent)
  : new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data.files), { once: true }));

const dataUrl = (base64) => `data:text/javascript;base64,${base64}`;
const realFetch = fetch.bind(globalThis);

export const isSite = false;
export const asset = () => ""; // The journeys' pictures are in the document.

const file = async (name) => gunzipped((await realFetch(dataUrl((await packed)[name]))).body);

export const firstPart = async () => bytesOf(await file("python.data"));
export const latePart = async () => bytesOf(await file("rest.data"));
export const wasm = async () => WebAssembly.compileStreaming(wasmResponse(await file("pyodide.asm.wasm")));
export const text = async (name) => new Response(await file(name)).text();
export const script = async (name) => import(`data:text/javascript,${encodeURIComponent(await text(name))}`);

export function newWorker() {
  const worker = new Worker(dataUrl(packed["worker.js"]), { type: "module", name: variant });
  worker.postMessage({ files: packed });
  return worker;
}
