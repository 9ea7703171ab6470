// Makes a tab start as a repeat visit does, but from what its keeper holds, and ask the keeper's worker.
if (location.host && window.opener?.kept) {
  const { kept } = opener;
  const snapshot = { headers: new Headers(kept.headers), arrayBuffer: async () => kept.bytes };
  const cache = { match: async () => snapshot, delete: () => console.error("The snapshot did not start.") };
  const open = caches.open.bind(caches);
  caches.open = async (name) => (/^fudaba-(snapshot|wasm)/.test(name) ? cache : open(name));
  WebAssembly.compileStreaming = async () => structuredClone(kept.compiled);

  window.Worker = class extends EventTarget {
    constructor() {
      super();
      this.addEventListener("message", (event) => this.ended || this.hear?.(event));
      this.addEventListener("error", (event) => this.onerror?.(event));
    }
    set onmessage(hear) {
      this.hear = hear;
    }
    postMessage(question) {
      if (typeof question === "string") return;
      const reply = (data) => this.dispatchEvent(new MessageEvent("message", { data: structuredClone(data) }));
      kept.ask(question).then(reply);
    }
    terminate() {
      this.ended = true;
    }
  };
}
