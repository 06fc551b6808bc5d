// Runs the wasm as the page's worker. The first message is the compiled module.
// The builder puts wasm_exec.js above this line, so that a worker fetches nothing.
"use strict";

/** @type {MessageEvent[]} */
const early = [];

/** How Go and the browsers say that memory has run out. */
const memoryWords = /out of memory|allocation failed/i;
let outOfMemory = false;
let dead = false;

/**
 * Raises the page's error event, once. The page reads the cause from its message.
 * @param {unknown} reason
 */
function reportDeath(reason) {
  if (dead) return;
  dead = true;
  const cause = outOfMemory || memoryWords.test(String(reason)) ? "out of memory" : "crashed";
  reportError(new Error(`loshu: ${cause} (${reason})`));
}

// Go exits with the same code whatever the cause, which it only prints.
const writeOutput = fs.writeSync.bind(fs);
fs.writeSync = (descriptor, bytes) => {
  outOfMemory ||= memoryWords.test(new TextDecoder().decode(bytes));
  return writeOutput(descriptor, bytes);
};

// An exception that is thrown past Go, such as a stack overflow, ends it too.
self.addEventListener("unhandledrejection", (event) => reportDeath(event.reason));
self.addEventListener("error", (event) => {
  if (event.message.includes("loshu: ")) return;
  event.preventDefault();
  setTimeout(reportDeath, 0, event.message); // an error raised within this handler may be dropped
});

self.onmessage = async (/** @type {MessageEvent<WebAssembly.Module>} */ { data: module }) => {
  self.onmessage = (event) => early.push(event);
  const go = new Go();
  go.exit = (code) => reportDeath(`exit code ${code}`);
  try {
    const instance = await WebAssembly.instantiate(module, go.importObject);
    self.wasmMemory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
    go.run(instance).catch(reportDeath);
  } catch (error) {
    reportDeath(error);
  }
  self.onmessage = null;
  for (const { data } of early) self.dispatchEvent(new MessageEvent("message", { data }));
};

/** @returns {Promise<unknown>} settles once waiting messages have had their turn; timers would be throttled */
self.nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/**
 * Makes one request of the IndexedDB store, and waits until it is committed.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>}
 */
function useStore(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("loshu", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("tables");
    opening.onerror = opening.onblocked = () => reject(new Error("no storage"));
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("tables", mode);
        const request = ask(transaction.objectStore("tables"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

self.loadBytes = (name) => useStore("readonly", (store) => store.get(name));
self.saveBytes = (name, bytes) => useStore("readwrite", (store) => store.put(bytes, name));
