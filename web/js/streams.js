// What both sources make of a stream of bytes.
export const gunzipped = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));
export const bytesOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());
export const wasmResponse = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });
