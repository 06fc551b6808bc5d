// Loads the wasm, and speaks for the app while no Go is running.
"use strict";
(() => {
  const html = document.documentElement;
  const { base = "/", assets = "", version = "", languages = "", wasmSize = "" } = html.dataset;
  const link = new URLSearchParams(location.search);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /**
   * go-app reads both storages as it starts, which throws if site data is blocked.
   * @param {"localStorage" | "sessionStorage"} name
   */
  function ensureStorage(name) {
    try {
      window[name].getItem("");
    } catch {
      /** @type {Map<string, string>} */
      const items = new Map();
      const value = {
        length: 0,
        getItem: (/** @type {string} */ key) => items.get(key) ?? null,
        setItem: items.set.bind(items),
        removeItem: items.delete.bind(items),
      };
      Object.defineProperty(window, name, { value });
    }
  }

  /** @returns {string} the first of the link's, the remembered and the browser's languages that we have */
  function chooseLanguage() {
    const wishes = [link.get("lang"), localStorage.getItem("loshu.lang"), ...navigator.languages];
    const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0] ?? "");
    return codes.find((code) => languages.split(" ").includes(code)) ?? html.lang;
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | undefined} a copy of part of the page in the language in use
   */
  function translated(selector) {
    const template = /** @type {HTMLTemplateElement} */ (document.querySelector(`template[lang="${html.lang}"]`));
    return /** @type {HTMLElement | undefined} */ (template.content.querySelector(selector)?.cloneNode(true));
  }

  /** Shows the page as it was prerendered, less whatever the link would change. */
  function showFirstPaint() {
    const app = translated(".app");
    if (app) document.querySelector(".app")?.replaceWith(app);
    if (html.dataset.waiting === "link") document.querySelector("main")?.replaceChildren();
    delete html.dataset.waiting;
  }

  /**
   * @param {string} name
   * @param {() => void} action what the notice's main button does
   */
  function notify(name, action = () => location.reload()) {
    const notice = translated(`[data-notice="${name}"]`);
    if (!notice) return;
    for (const button of notice.querySelectorAll("button")) {
      button.disabled = false;
      button.onclick = () => {
        notice.remove();
        if (button.dataset.action === "go") action();
      };
    }
    document.getElementById("notices")?.replaceChildren(notice);
  }

  /**
   * Counts bytes after decompression, since Content-Length counts them before.
   * @param {Response} response
   */
  async function showProgress(response) {
    const reader = response.body?.getReader();
    for (let loaded = 0, part; (part = await reader?.read())?.value; ) {
      loaded += part.value.length;
      html.style.setProperty("--loaded", String(Math.min(loaded / Number(wasmSize), 1)));
    }
  }

  /** A copy of the worker's script, as over plain HTTP the server may be gone when a job needs it. */
  let workerCopy = "";

  async function keepWorkerScript() {
    if (workerCopy) return;
    try {
      const response = await fetch(`${assets}worker.js`);
      const isScript = response.ok && response.headers.get("Content-Type")?.includes("javascript");
      if (isScript) workerCopy = URL.createObjectURL(await response.blob());
    } catch {
      // Only jobs need the worker. The next one tries again, and reports a failure.
    }
  }

  /** @param {WebAssembly.Module} module */
  function startWorker(module) {
    const worker = new Worker(workerCopy || `${assets}worker.js`);
    worker.postMessage(module);
    keepWorkerScript();
    return worker;
  }

  /**
   * Installs the service worker, handing it the wasm so that it is fetched only once.
   * @param {Response} wasm
   */
  async function goOffline(wasm) {
    const workers = navigator.serviceWorker;
    if (!workers.controller) await (await caches.open(`loshu ${base} ${version}`)).put(wasm.url, wasm);
    const registration = await workers.register(`${base}sw.js`);
    const askVersion = () => workers.controller?.postMessage("version");
    const lookForUpdate = () => registration.update().catch(() => {});
    workers.onmessage = (event) => event.data !== version && notify("update");
    workers.oncontrollerchange = askVersion;
    addEventListener("visibilitychange", lookForUpdate);
    setInterval(lookForUpdate, 3600_000);
  }

  /** @param {boolean} again whether this is a retry, which trusts neither the cache nor the type */
  async function start(again) {
    let notice = "failed";
    keepWorkerScript();
    try {
      const response = await fetch(`${assets}app.wasm`, { cache: again ? "reload" : "default" });
      const typed = response.headers.get("Content-Type") === "application/wasm";
      if (response.ok && !typed) notice = "mistyped";
      if (!response.ok || !(typed || again)) throw new Error(notice);
      const copy = response.clone();
      const [module] = await Promise.all([
        typed ? WebAssembly.compileStreaming(response) : response.arrayBuffer().then(WebAssembly.compile),
        showProgress(copy.clone()),
        parsed,
      ]);
      const go = new Go();
      const instance = await WebAssembly.instantiate(module, go.importObject);
      window.loshu = {
        startWorker: () => startWorker(module),
        ready() {
          html.dataset.ready = "";
          // Plain HTTP and blocked site data have no offline mode, and need none to run.
          goOffline(copy).catch(() => {});
        },
      };
      // A panic ends Go. The address holds the state, so a reload loses nothing.
      go.exit = crash;
      go.run(instance).catch(crash);
    } catch {
      await parsed;
      notify(notice, () => start(true));
    }
  }

  function crash() {
    delete html.dataset.ready;
    document.querySelector("dialog")?.close();
    document.querySelector(".app")?.setAttribute("inert", "");
    notify("crashed");
  }

  ensureStorage("localStorage");
  ensureStorage("sessionStorage");
  window.goappGetenv = () => "";
  const language = chooseLanguage();
  link.delete("lang");
  if (String(link)) html.dataset.waiting = "link";
  else if (language !== html.lang) html.dataset.waiting = "language";
  html.lang = language;
  // Running out of stack or memory throws past Go, which cannot go on either.
  addEventListener("error", ({ error }) => (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && crash());
  parsed.then(showFirstPaint);
  start(false);
})();
