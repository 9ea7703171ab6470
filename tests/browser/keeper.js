// Runs in a profile's keeper, the tab that opens all the others and outlives them. See profiles.py.
async ({ wasm, worker, snapshot, headers }) => {
  const bytes = await (await fetch(snapshot)).arrayBuffer();
  const binary = await fetch(wasm);
  const compiled = await WebAssembly.compileStreaming(binary.clone());
  const put = async (kind, ...entry) => (await caches.open(`fudaba-${kind}-${new URL(".", location)}`)).put(...entry);

  let thinker;
  let lastAnswer = Promise.resolve();
  async function ask(question) {
    if (!thinker) {
      await put("snapshot", snapshot, new Response(bytes, { headers }));
      if (!binary.bodyUsed) await put("wasm", wasm, binary);
      thinker = new Worker(worker, { type: "module", name: "usual" });
    }
    const reply = await new Promise((resolve) => {
      thinker.onmessage = ({ data }) => data.kind === "alive" || resolve(data);
      thinker.onerror = ({ message }) => resolve({ kind: "failure", cause: "fault", detail: `${message}` });
      thinker.postMessage(question);
    });
    if (reply.kind === "failure") thinker = thinker.terminate();
    return reply;
  }

  window.kept = {
    bytes,
    headers,
    compiled,
    ask(question) {
      const copy = structuredClone(question); // The tab may be gone before its turn comes.
      return (lastAnswer = lastAnswer.then(() => ask(copy)));
    },
  };
};
