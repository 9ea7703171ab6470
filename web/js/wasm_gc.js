// Keeps iPhones and iPads off wasm-gc, which crashes Pyodide on iOS 18. Import this before Pyodide.
//
// Pyodide compiles two small wasm-gc modules, and uses JavaScript in place of any that the browser refuses.
const GC_EXPORTS = /JsvError_Check|trampoline_call/;
const WITHOUT_GC = "without-wasm-gc";

// Every browser on these devices is WebKit. An iPad calls itself a Mac, but no Mac has a touch screen.
function isAppleMobile() {
  const device = `${navigator.userAgent} ${navigator.platform}`;
  return /iPhone|iPad|iPod/.test(device) || (/Mac/.test(device) && navigator.maxTouchPoints > 0);
}

// A worker cannot see the touch screen, so the page decides, and gives its workers this as their name.
export const variant = globalThis.document ? (isAppleMobile() ? WITHOUT_GC : "usual") : globalThis.name;

function refuseGc(bytes) {
  if (GC_EXPORTS.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError("wasm-gc is declined");
}

if (variant === WITHOUT_GC && globalThis.WebAssembly) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_target, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}
