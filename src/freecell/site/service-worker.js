// Keeps one whole release of the site, so that it works offline and never mixes two releases.

/** The build fills this in. @type {{digest: string, files: string[], later: string[]}} */
const RELEASE = { digest: "", files: [], later: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the origin, which may hold other copies of the site under other paths.
const FAMILY = `freecell ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.digest;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  const kept = await cache.match(path, { ignoreVary: true });
  if (kept) return kept;
  if (RELEASE.later.some((file) => path.endsWith(file))) {
    const fetched = await fetch(request, { cache: "no-cache" });
    if (fetched.ok) await cache.put(path, fetched.clone());
    return fetched;
  }
  // Hosts add the slash to /freecell?ms=617; offline, that falls to us.
  const isPage = await cache.match(`${path}/`, { ignoreVary: true });
  return isPage ? Response.redirect(`${path}/${url.search}`) : fetch(request);
}

/** A picture shared to the installed site waits here for the solver's page. @param {Request} request */
async function receive(request) {
  const picture = (await request.formData()).get("picture");
  await (await caches.open("freecell-shared")).put("./shared", new Response(picture));
  return Response.redirect(`${worker.registration.scope}solver/?shared=1`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
  else if (event.request.url.endsWith("/solver/")) event.respondWith(receive(event.request));
});
