// Loads the game, which is all in Rust, or has the page say why it cannot.
//
// It is written in the JavaScript of 2009, so that even a browser that is far too old says so.
(function () {
  "use strict";

  var folder = document.body.getAttribute("data-folder") || "";

  /** @param {string} state One of those that the page's style has words for. */
  function show(state) {
    document.body.setAttribute("data-state", state);
  }

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    if (document.body.getAttribute("data-state") === "loading") {
      show(error instanceof WebAssembly.CompileError ? "too-old" : "not-loaded");
    }
  }

  /** @param {Promise<Response>} module */
  function start(module) {
    // An old browser has stopped at the syntax of the bindings.
    if (typeof wasm_bindgen === "undefined") {
      show("too-old");
      return;
    }
    wasm_bindgen({ module_or_path: module }).catch(fail);
  }

  if (typeof fetch === "undefined") {
    show("too-old");
    return;
  }
  if (typeof WebAssembly === "undefined") {
    show("no-webassembly");
    return;
  }

  // A trap that is no panic, such as a failed allocation, ends the game's frames without a word.
  window.addEventListener("error", function (event) {
    if (event.error instanceof WebAssembly.RuntimeError || event.filename.indexOf(folder) >= 0) {
      show("crashed");
    }
  });

  show("loading");
  var module = fetch(folder + "toguro.wasm");
  var bindings = document.createElement("script");
  bindings.src = folder + "bindings.js";
  bindings.onload = function () {
    start(module);
  };
  bindings.onerror = fail;
  document.head.appendChild(bindings);
})();
