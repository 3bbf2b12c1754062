// The service worker. Each build has a cache of its own, and an older one stays for as long as a tab may be running it.
declare const self: ServiceWorkerGlobalScope & {
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
};

const manifest = self.__WB_MANIFEST;
const { scope } = self.registration;
const files = [...new Set(manifest.map(({ url }) => new URL(url, scope).href))];
const CACHE = `solit ${scope} ${manifest.find(({ url }) => url === 'index.html')?.revision}`;

function isOurs(name: string): boolean {
  return name.startsWith(`solit ${scope} `);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // A file with its hash in its name cannot be stale, so the browser's own copy will do.
  await cache.addAll(
    files.map((url) => new Request(url, { cache: url.includes('/assets/') ? 'default' : 'reload' })),
  );
  await self.skipWaiting();
}

async function answer(request: Request, url: string): Promise<Response> {
  const cached = await caches.match(url, {
    cacheName: files.includes(url) ? CACHE : undefined,
    ignoreVary: true,
  });
  // A page that came by a redirect may not answer a navigation as it is.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

/** Each page sends the address of its script. If it is of this build and alone, no other build is running. */
async function tidy(script: unknown): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (windows.length > 1 || !files.includes(String(script)) || self.registration.installing) return;
  for (const name of await caches.keys()) if (name !== CACHE && isOurs(name)) await caches.delete(name);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(tidy(event.data)));
self.addEventListener('fetch', (event) => {
  const [path] = event.request.url.split(/[?#]/);
  const url = path === scope ? `${scope}index.html` : path;
  // Whatever else the site has is none of ours.
  if (event.request.method === 'GET' && (files.includes(url) || url.startsWith(`${scope}assets/`))) {
    event.respondWith(answer(event.request, url));
  }
});

export {};
