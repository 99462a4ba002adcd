// Keeps one whole version of the site for use offline. The build fills in the hashes of that version, so a new
// one changes this script, and the browser then installs it.

const family = `clew ${registration.scope} `;
const current = `${family}@version@`;

async function hashOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

// Whether each file is of this version. An upload may be half done, and some hosts add to a page.
const files = {
  'index.html': (bytes) => new TextDecoder().decode(bytes).includes('@version@'),
  'clew.wasm': async (bytes) => (await hashOf(bytes)) === '@programHash@',
  'clew.svg': () => true,
  'clew.webmanifest': () => true,
};

async function fetchChecked([file, isCurrent]) {
  const response = await fetch(file, { cache: 'no-cache' });
  const bytes = await response.arrayBuffer();
  if (!response.ok || !(await isCurrent(bytes))) throw new Error(`${file} is not of this version yet`);
  // A new response, because one that was redirected may not answer a navigation.
  return [file, new Response(bytes, { headers: { 'Content-Type': response.headers.get('Content-Type') } })];
}

async function install() {
  const whole = await Promise.all(Object.entries(files).map(fetchChecked));
  const cache = await caches.open(current);
  await Promise.all(whole.map((entry) => cache.put(...entry)));
  await skipWaiting();
}

addEventListener('install', (event) => event.waitUntil(install()));

addEventListener('activate', (event) => {
  const isOld = (name) => name.startsWith(family) && name !== current;
  const dropOld = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOld).then(() => clients.claim()));
});

addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/$/, '/index.html');
  const kept = caches.match(address, { cacheName: current });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
