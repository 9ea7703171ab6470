// Where the files come from when Fudaba is one HTML file: gzip and base64 in the document, which hands them on
// to its worker. A page on file:// may start a worker, and that worker import a module, only from a data: URL.
import { variant } from "../wasm_gc.js";

const packed = globalThis.document
  ? JSON.parse(document.getElementById("files").textContent)
  : new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data.files), { once: true }));

const dataUrl = (base64) => `data:text/javascript;base64,${base64}`;
const realFetch = fetch.bind(globalThis);

export const isSite = false;
export const asset = () => ""; // The journeys' pictures are in the document.

export async function file(name, use) {
  const { body } = await realFetch(dataUrl((await packed)[name]));
  const inflated = name.endsWith(".data") ? body : body.pipeThrough(new DecompressionStream("gzip"));
  return use(new Response(inflated, { headers: { "Content-Type": "application/wasm" } }));
}

export async function script(name) {
  return import(`data:text/javascript,${encodeURIComponent(await file(name, (response) => response.text()))}`);
}

export function newWorker() {
  const worker = new Worker(dataUrl(packed["worker.js"]), { type: "module", name: variant });
  worker.postMessage({ files: packed });
  return worker;
}
