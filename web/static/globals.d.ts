// What the scripts share with the Go toolchain's wasm_exec.js, the wasm and the site builder.

declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Where wasm_exec.js sends what Go prints. */
declare const fs: { writeSync(descriptor: number, bytes: Uint8Array): number };

declare const release: { base: string; version: string; files: string[] };

declare var loshu: {
  /** The language to start in, and its messages. */
  language: string;
  messages: string;
  fetchMessages(language: string, awaited: boolean): Promise<string>;
  startWorker(): Worker;
  ready(): void;
};
declare var goappGetenv: (name: string) => string;

declare var nextTask: () => Promise<unknown>;
declare var loadBytes: (name: string) => Promise<unknown>;
declare var saveBytes: (name: string, bytes: Uint8Array) => Promise<unknown>;
/** Read by the tests that hold the worker to its memory limit. */
declare var wasmMemory: WebAssembly.Memory;
