// Tells why something failed. The causes have the same names in index.html and in page/browser/failures.py.
const ANSWER_MILLISECONDS = 10_000;

export class DownloadError extends Error {}

export function causeOf(error) {
  if (error instanceof DownloadError) return "download";
  // Browsers have no one type of error for this. A traceback may quote any words, so Python's is known by its type.
  const lacksMemory = error?.type ? error.type === "MemoryError" : /out of memory|allocat/i.test(error);
  return lacksMemory ? "memory" : "fault";
}

// Whether the server is "unreachable", has the "same" build as this page, or has been "updated". For the page only.
// The service worker's script names every file of the server's build, and is never in the offline cache.
export async function checkServer() {
  try {
    const response = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(ANSWER_MILLISECONDS) });
    const [loader] = (await response.text()).match(/app-\w+\/boot\.js/);
    return document.getElementById("boot").src.endsWith(loader) ? "same" : "updated";
  } catch {
    return "unreachable";
  }
}
