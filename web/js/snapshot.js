// A copy of Python's memory with the page already imported, made after a first visit so that later ones start sooner.
// It uses a private part of Pyodide, so anything wrong with it only means an ordinary start.
import * as source from "source";
import { startPython } from "./runtime.js";

const KEY = source.asset("snapshot"); // In this build's folder, so that no other build finds it.
const cache = () => caches.open(`fudaba-snapshot-${new URL("..", KEY)}`);

async function stored() {
  const response = await (await cache()).match(KEY);
  const bytes = await response.arrayBuffer();
  if (bytes.byteLength !== Number(response.headers.get("Content-Length"))) throw new Error("a truncated snapshot");
  return new Uint8Array(bytes);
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
  const bytes = python.makeMemorySnapshot();
  const ours = await cache();
  for (const older of await ours.keys()) await ours.delete(older);
  await ours.put(KEY, new Response(bytes, { headers: { "Content-Length": bytes.length } }));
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
