// A copy of Python's memory with the page already imported, made after a first visit so that later ones start sooner.
// It uses a private part of Pyodide, so anything wrong with it only means an ordinary start.
import * as source from "source";
import { startPython } from "./runtime.js";

const KEY = source.asset("snapshot"); // In this build's folder, so that no other build finds it.
const PAGE = 1 << 16;
const cache = () => caches.open(`fudaba-snapshot-${new URL("..", KEY)}`);

// Python started from damaged memory could take the tab down with it, on every visit. Fletcher's sum is quick.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let [low, high] = [bytes.length, 0];
  for (let index = 0; index < words.length; index++) high = (high + (low = (low + words[index]) | 0)) | 0;
  return `${low}/${high}`;
}

async function stored() {
  const response = await (await cache()).match(KEY);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (checksum(bytes) !== response.headers.get("Checksum")) throw new Error("a damaged snapshot");
  const { length, pages } = JSON.parse(response.headers.get("Layout"));
  const memory = new Uint8Array(length);
  pages.forEach((start, place) => memory.set(bytes.subarray(place * PAGE, (place + 1) * PAGE), start));
  return memory;
}

// Reading it back is most of a repeat visit, so the pages that are all zeros are left out.
async function packed(memory) {
  const page = (start) => memory.subarray(start, start + PAGE);
  const starts = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, place) => place * PAGE);
  const pages = starts.filter((start) => page(start).some(Boolean));
  const bytes = new Uint8Array(await new Blob(pages.map(page)).arrayBuffer());
  const headers = { Checksum: checksum(bytes), Layout: JSON.stringify({ length: memory.length, pages }) };
  return new Response(bytes, { headers });
}

export async function hasSnapshot() {
  try {
    return Boolean(source.isSite && (await (await cache()).match(KEY)));
  } catch {
    return false;
  }
}

export async function makeSnapshot() {
  const { python } = await startPython({ _makeSnapshot: true });
  python.runPython("import snapshot; snapshot.prepare()");
  const response = await packed(python.makeMemorySnapshot());
  const ours = await cache();
  for (const older of await ours.keys()) await ours.delete(older);
  await ours.put(KEY, response);
}

export async function startQuickly(options = {}) {
  if (await hasSnapshot()) {
    try {
      const _loadSnapshot = stored();
      _loadSnapshot.catch(() => {});
      const started = await startPython({ _loadSnapshot });
      started.python.runPython("import snapshot; snapshot.wake()");
      return started;
    } catch {
      await (await cache()).delete(KEY);
    }
  }
  return startPython(options);
}
