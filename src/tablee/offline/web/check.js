// The first script. It is written for any browser, since its job is to turn the old ones away.

(function check() {
  function isRecentEnough() {
    try {
      // Lookbehind came with Safari 16.4, the oldest that Pyodide supports.
      new RegExp("(?<=a)".concat("b"));
      return "Tag" in WebAssembly && "structuredClone" in window && "Worker" in window;
    } catch (_error) {
      return false;
    }
  }

  if (isRecentEnough()) {
    const script = document.createElement("script");
    script.type = "module";
    const own = /** @type {HTMLScriptElement} */ (document.currentScript).src;
    script.src = own.replace("check.js", "app.js");
    document.head.appendChild(script);
  } else {
    document.documentElement.className = "too-old";
  }
})();
