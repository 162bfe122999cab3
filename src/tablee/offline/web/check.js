// The first script. It is written for any browser, since its job is to turn the old ones away.

(function check() {
  /** Firefox before 114 has none, and never reads the option. */
  function hasModuleWorkers() {
    const stop = new Error("asked");
    try {
      new Worker("", {
        /** @returns {never} */
        get type() {
          throw stop;
        },
      }).terminate();
    } catch (error) {
      return error === stop;
    }
    return false;
  }

  function isRecentEnough() {
    try {
      // Lookbehind came with Safari 16.4, the oldest that Pyodide supports.
      new RegExp("(?<=a)".concat("b"));
      return "Tag" in WebAssembly && "structuredClone" in window && hasModuleWorkers();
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
    document.getElementsByTagName("main")[0].hidden = false;
  }
})();
