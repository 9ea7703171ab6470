// Downloads that end in a DownloadError if they fail or stall. A slow line may take as long as it needs.
import { DownloadError } from "./failures.js";

const STALL_SECONDS = 20;
// The real one: while Pyodide loads, shortcuts.js puts another in its place, which answers for the wasm file.
const { fetch } = globalThis;

// Shared, because one file may wait its turn while another has the whole line.
let bytesReceived = 0;

// Gives what `arrival` gives, unless nothing at all has come for a while.
// It counts ticks and does not read the clock, so that time spent asleep or busy is not taken for a stall.
export function unlessStalled(name, arrival) {
  let timer;
  return new Promise((resolve, reject) => {
    let [seen, quietSeconds] = [bytesReceived, 0];
    timer = setInterval(() => {
      quietSeconds = seen === bytesReceived ? quietSeconds + 1 : 0;
      seen = bytesReceived;
      if (quietSeconds >= STALL_SECONDS) reject(new DownloadError(`${name}: nothing came for ${STALL_SECONDS} s`));
    }, 1000);
    arrival.then(resolve, (error) => reject(new DownloadError(`${name}: ${error.message}`)));
  }).finally(() => clearInterval(timer));
}

// Gives what `use` makes of the response. `use` starts at once, and `onBytes` is told the size of each piece.
export async function download(address, use, onBytes) {
  const request = new AbortController();
  let used;
  function count({ length }) {
    bytesReceived += length;
    onBytes?.(length);
  }
  async function receive() {
    const response = await fetch(address, { signal: request.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // A copy is counted, so that progress is seen even while `use` waits its turn to read.
    const copy = response.clone();
    used = use(response);
    used.catch(() => {}); // If the download is at fault too, that is the error to give.
    await copy.body.pipeTo(new WritableStream({ write: count }));
  }
  try {
    await unlessStalled(address.split("/").pop(), receive());
  } catch (error) {
    request.abort();
    throw error;
  }
  return used;
}
