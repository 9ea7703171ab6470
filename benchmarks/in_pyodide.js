// node benchmarks/in_pyodide.js MODULE: runs a benchmark on the page's Python.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.runPython(`
import runpy, sys
sys.path[:0] = ["/project", "/project/engine"]
runpy.run_module(${JSON.stringify(process.argv[2])}, run_name="__main__")
`);
