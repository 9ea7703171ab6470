// Starts Python, for the page and for the worker. BUILD is filled in by the site build.
import { loadPyodide } from "pyodide";

// Downloads a file while counting its bytes, so that the original response can still be streamed and cached.
async function download(url, onBytes) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  const counted = response.clone().body.pipeTo(new WritableStream({ write: (chunk) => onBytes(chunk.length) }));
  return { response, counted };
}

export async function startPython(assets, onProgress = () => {}) {
  const runtime = new URL(`../${BUILD.runtime}/`, assets);
  const wasmUrl = new URL("pyodide.asm.wasm", runtime);
  let received = 0;
  const onBytes = (count) => onProgress((received += count) / BUILD.bytes);
  const [wasm, library, factory] = await Promise.all([
    download(wasmUrl, onBytes),
    download(new URL("python.data", assets), onBytes),
    import(new URL("pyodide.asm.mjs", runtime).href),
  ]);
  const zip = new Response(library.response.body.pipeThrough(new DecompressionStream("gzip"))).blob();
  const stdLibURL = URL.createObjectURL(await zip);

  // Pyodide fetches the wasm itself, and waits for ever if it cannot be instantiated. It has no option for either.
  const { fetch: realFetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      wasm.counted.catch(reject);
      globalThis.fetch = async (url, options) => (`${url}` === wasmUrl.href ? wasm.response : realFetch(url, options));
      WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(reject);
      loadPyodide({
        indexURL: runtime.href,
        stdLibURL,
        lockFileContents: { info: BUILD.lockInfo, packages: {} },
        createPyodideModule: factory.default,
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    URL.revokeObjectURL(stdLibURL);
  }
}
