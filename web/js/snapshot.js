// A copy of Python's memory with the page already imported, made after a first visit so that later ones start sooner.
// It uses a private part of Pyodide, so anything wrong with it only means an ordinary start.
import * as source from "source";
import { DownloadError } from "./failures.js";
import { startPython } from "./runtime.js";
import { LIBRARY, load, startSooner } from "./shortcuts.js";
import { variant } from "./wasm_gc.js";

// In this build's folder, so that no other build finds it. Memory made with wasm-gc cannot run without it.
const KEY = source.asset(`snapshot-${variant}`);
const PAGE = 1 << 14;
const RUN = 256;
const cache = () => caches.open(`fudaba-snapshot-${new URL("..", KEY)}`);

// Python started from damaged memory could take the tab down with it, on every visit. Fletcher's sum is quicker here
// than crypto.subtle, which first copies everything; and in short runs, the engine optimises it sooner.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let start = 0; start < words.length; start += RUN) sum = (Math.imul(sum, 31) + fletcher(words, start)) | 0;
  return `${sum}`;
}

function fletcher(words, start) {
  const end = Math.min(start + RUN, words.length);
  let low = 0;
  let high = 0;
  for (let index = start; index < end; index++) high = (high + (low = (low + words[index]) | 0)) | 0;
  return high ^ low;
}

// Copying memory is most of a repeat visit, so only the pages that Python has changed are kept, then the library.
async function packed(snapshot, blank, size, library) {
  const [header, memory] = [snapshot.subarray(0, -size), snapshot.subarray(-size)];
  const page = (start) => memory.subarray(start, start + PAGE);
  const starts = Array.from({ length: size / PAGE }, (_, place) => place * PAGE);
  const pages = starts.filter((start) => page(start).some((byte, place) => byte !== (blank[start + place] ?? 0)));
  const bytes = new Uint8Array(await new Blob([...pages.map(page), library]).arrayBuffer());
  const layout = { size, pages, header: [...header] };
  return new Response(bytes, { headers: { Checksum: checksum(bytes), Layout: JSON.stringify(layout) } });
}

// Pyodide is given only its header, and no library: it would copy both, zeros and all.
async function restored(response, onProgress) {
  const { size, pages, header } = JSON.parse(response.headers.get("Layout"));
  const body = response.arrayBuffer();
  async function create(make, settings) {
    const module = await make(settings);
    if (size > module.HEAPU8.length) module._emscripten_resize_heap(size);
    const bytes = new Uint8Array(await body);
    if (checksum(bytes) !== response.headers.get("Checksum")) throw new Error("a damaged snapshot");
    pages.forEach((start, place) => module.HEAPU8.set(bytes.subarray(place * PAGE, (place + 1) * PAGE), start));
    module.FS.writeFile(LIBRARY, bytes.subarray(pages.length * PAGE), { canOwn: true });
    return module;
  }
  const wasm = source.wasm(() => onProgress?.(0));
  const python = await load(wasm, new Uint8Array(), { create, _loadSnapshot: new Uint8Array(header) });
  python.runPython("import snapshot; snapshot.wake()");
  return { python };
}

export async function storedSnapshot() {
  try {
    return source.isSite && (await (await cache()).match(KEY));
  } catch {
    return undefined;
  }
}

export async function makeSnapshot() {
  let blank;
  const { python } = await startSooner({ _makeSnapshot: true, onMemory: (memory) => (blank = memory.slice()) });
  python.runPython("import snapshot; snapshot.prepare()");
  const response = await packed(python.makeMemorySnapshot(), blank, python._module.HEAPU8.length, python.FS.readFile(LIBRARY));
  const ours = await cache();
  for (const older of await ours.keys()) await ours.delete(older);
  await ours.put(KEY, response);
}

export async function startQuickly(options = {}) {
  const snapshot = await storedSnapshot();
  try {
    if (snapshot) return await restored(snapshot, options.onProgress);
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    await (await cache()).delete(KEY);
  }
  return startPython(options);
}
