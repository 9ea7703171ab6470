// Where the files come from when Fudaba is a site. BUILD is filled in by the build.
import { download, unlessStalled } from "../downloads.js";
import { variant } from "../wasm_gc.js";

const assets = new URL(".", import.meta.url);

export const isSite = true;
export const asset = (name) => new URL(name.startsWith("pyodide") ? `../${BUILD.runtime}/${name}` : name, assets).href;
export const file = (name, use, onBytes) => download(asset(name), use, onBytes);
export const script = (name) => unlessStalled(name, import(asset(name)));
export const newWorker = () => new Worker(asset("worker.js"), { type: "module", name: variant });
