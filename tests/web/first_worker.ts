// The service worker that was released in d0a8883, unchanged.
/// <reference lib="dom" />

// The page comes from the network while that answers, so a new build shows at
// the next load. Each answer replaces the copy that opens when it does not.
// Games are in the page's own storage, which this never touches.

const CACHE = "minesweeper";
/** On a network that is slower than this, the copy opens. */
const PATIENCE_MS = 2000;

// The types of a service worker cannot be loaded beside those of the DOM.
type LastingEvent = Event & { waitUntil(work: Promise<unknown>): void };
type FetchEvent = LastingEvent & {
  request: Request;
  respondWith(response: Promise<Response>): void;
};

const FOLDER = new URL(".", location.href).href;
const PAGE = `${FOLDER}index.html`;

async function fetchAndKeep(): Promise<Response> {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`Cannot fetch ${PAGE}: ${response.status}`);
  // A browser refuses to open a page from a response that was redirected.
  const page = new Response(await response.blob(), response);
  // Without room for a copy, the page still opens.
  await (await caches.open(CACHE)).put(PAGE, page.clone()).catch(() => {});
  return page;
}

async function freshOrKept(fresh: Promise<Response>): Promise<Response> {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([fresh.catch(() => kept), late.then(() => kept)]);
}

addEventListener("install", (event) => {
  (event as LastingEvent).waitUntil(fetchAndKeep());
});

addEventListener("fetch", (anyEvent) => {
  const event = anyEvent as FetchEvent;
  const [address] = event.request.url.split(/[?#]/);
  if (address !== FOLDER && address !== PAGE) return;
  const fresh = fetchAndKeep();
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(fresh));
});
