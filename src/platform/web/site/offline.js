// Keeps one whole version of the site for use offline. The build fills in the hash of that version, so a new
// one changes this script, and the browser then installs it.

const family = `clew ${registration.scope} `;
const current = `${family}@version@`;
const files = ['.', 'clew.wasm', 'clew.svg', 'clew.webmanifest'];

addEventListener('install', (event) => {
  const fresh = files.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener('activate', (event) => {
  const isOld = (name) => name.startsWith(family) && name !== current;
  const dropOld = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOld).then(() => clients.claim()));
});

addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/index\.html(?=$|[?#])/, '');
  const kept = caches.match(address, { cacheName: current, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
