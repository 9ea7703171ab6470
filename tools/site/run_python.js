// node run_python.js LIBRARY.zip SCRIPT.py [ARGUMENT...]: runs a script in Pyodide on the given library.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, script, ...rest] = process.argv.slice(2);
const python = await loadPyodide({ stdLibURL });
python.registerJsModule("glue", {});
python.pyimport("sys").argv = python.toPy([script, ...rest]);
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
