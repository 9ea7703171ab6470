// Where the files come from when Fudaba is a site. BUILD is filled in by the build.
const assets = new URL(".", import.meta.url);
const address = (name) => new URL(name.startsWith("pyodide") ? `../${BUILD.runtime}/${name}` : name, assets);

export const isSite = true;
export const asset = (name) => address(name).href;
export const script = (name) => import(asset(name));
export const newWorker = () => new Worker(address("worker.js"), { type: "module" });

export async function file(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}
