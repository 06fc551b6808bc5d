// Tells a browser that it is too old. It is ES5, as such a browser may not parse boot.js.
// app/notices.go names the oldest versions that pass these checks.
(function () {
  "use strict";

  /** Validates a module that uses the newest instructions that Go's compiler writes. */
  function runsOurWasm() {
    var header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    var oneFunctionAndOneMemory = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 0];
    var codeSection = [10, 19, 1, 17, 0];
    var signExtension = [0x41, 0, 0xc0];
    var saturatingConversion = [0x43, 0, 0, 0, 0, 0xfc, 0];
    var memoryFillAndEnd = [0x41, 0, 0xfc, 11, 0, 11];
    var bytes = header.concat(oneFunctionAndOneMemory, codeSection, signExtension, saturatingConversion, memoryFillAndEnd);
    return "WebAssembly" in window && WebAssembly.validate(new Uint8Array(bytes));
  }

  /** Whatever passes this is also newer than all the JavaScript that we use. */
  function knowsOurStyles() {
    return (
      "CSSPropertyRule" in window &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("width", "calc(1cqi + 1dvh)") &&
      CSS.supports("color", "color-mix(in oklab, red, blue)")
    );
  }

  function showNotice() {
    var template = /** @type {HTMLTemplateElement} */ (document.querySelector('template[lang="' + document.documentElement.lang + '"]'));
    var notice = /** @type {HTMLElement} */ ((template.content || template).querySelector('[data-notice="too-old"]'));
    var notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
    var dismiss = /** @type {HTMLButtonElement} */ (notice.querySelector("button"));
    notices.appendChild(notice);
    // The app still starts if it can, as a browser that lacks one style is of some use.
    dismiss.disabled = false;
    dismiss.onclick = function () {
      notices.removeChild(notice);
    };
  }

  if (runsOurWasm() && knowsOurStyles()) return;
  document.documentElement.setAttribute("data-too-old", "");
  addEventListener("DOMContentLoaded", showNotice);
})();
