// Inlined in the page: what must work before anything has loaded, and on browsers too old for the rest.
(function () {
  var root = document.documentElement;
  // Other apps may share this host, and so this storage.
  var prefix = (root.dataset.storagePrefix = "fudaba:" + location.pathname.replace(/[^/]*$/, "") + ":");
  var chosen;
  try {
    chosen = localStorage.getItem(prefix + "language");
    root.dataset.theme = localStorage.getItem(prefix + "theme") || "auto";
  } catch (blocked) {}
  var preferred = (navigator.languages || []).concat(navigator.language).filter(function (code) {
    return /^(en|ja)\b/.test(code);
  })[0];
  root.lang = /^ja/.test(chosen || preferred) ? "ja" : "en";

  addEventListener("click", function (event) {
    if (event.target.closest("#failure button")) location.reload();
    if (!event.target.closest("[data-switch-language]")) return;
    root.lang = root.lang === "ja" ? "en" : "ja";
    try {
      localStorage.setItem(prefix + "language", root.lang);
    } catch (blocked) {}
    dispatchEvent(new Event("fudaba-language"));
  });

  // A tap on a link before Python is up changes the address, which Python then opens.
  function noteDestination() {
    root.toggleAttribute("data-destination", location.hash.length > 2);
  }
  addEventListener("hashchange", noteDestination);
  noteDestination();

  var modern = window.WebAssembly && window.DecompressionStream && CSS.supports("color", "light-dark(red, red)");
  if (!modern) root.dataset.state = "failed";
  window.failToStart = function (cause, detail) {
    root.dataset.state = "failed";
    root.dataset.cause = modern ? cause : "browser";
    document.getElementById("failure-detail").textContent = detail;
  };
  addEventListener("DOMContentLoaded", function () {
    if (!modern) failToStart("browser", navigator.userAgent);
  });
  addEventListener(
    "error",
    function (event) {
      if (root.dataset.state !== "loading") return;
      if (event.target.id === "boot") failToStart("download", event.target.src);
      else if (event.message) failToStart("runtime", event.message);
    },
    true,
  );
})();
