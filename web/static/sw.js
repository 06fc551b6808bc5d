// Keeps the site for offline use. The builder defines `release` above this line.
"use strict";
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `loshu ${release.base} `;
const cacheName = prefix + release.version;

/** How long a page waits for the network before the kept copy is shown. */
const patienceMs = 2000;

/**
 * @param {Cache} cache
 * @param {string} url
 */
async function keepPage(cache, url) {
  const response = await fetch(url, { cache: "no-cache" });
  const isNotFoundPage = response.status === 404 && url.endsWith("/404.html");
  if (!response.ok && !isNotFoundPage) throw new Error(`${url} has status ${response.status}`);
  // Some hosts redirect 404.html to 404. A browser will not open a kept response that was redirected, but opens a copy.
  await cache.put(url, new Response(await response.blob(), { headers: response.headers }));
}

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(
    release.files.map(async (file) => {
      const url = release.base + file;
      // An asset's address changes with its content, so any copy of it is good.
      if (!file.startsWith("assets/")) await keepPage(cache, url);
      else if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(new Request(url, { cache: "force-cache" }));
    }),
  );
  // Taking over reloads nothing: an open page goes on with its own release.
  await scope.skipWaiting();
}

/** Keeps the release before this one too, as an open page may still start its worker. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/**
 * Asks the network first, so that a reload always brings the newest release.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function openPage(request) {
  const cache = await caches.open(cacheName);
  const path = new URL(request.url).pathname;
  const folder = path.replace(/index\.html$/, "").replace(/\/?$/, "/");
  const kept = (await cache.match(folder, { ignoreVary: true })) ?? (await cache.match(path, { ignoreVary: true }));
  const fresh = fetch(request);
  if (!kept) return fresh.catch(async () => (await cache.match(`${release.base}404.html`, { ignoreVary: true })) ?? Response.error());
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept), late]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function openFile(request) {
  const kept = request.cache === "reload" ? undefined : await caches.match(request, { ignoreVary: true });
  return kept ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.source?.postMessage(release.version));
scope.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith((event.request.mode === "navigate" ? openPage : openFile)(event.request));
});
