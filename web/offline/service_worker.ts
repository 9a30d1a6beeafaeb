/// <reference lib="dom" />
import { APP_ID } from "../app_id.ts";

// The host is asked first, so a new build shows at the next load. Our page
// replaces the copy that opens while the host is out of reach. Any other answer
// means that the host has moved on: it is shown as it is, and the worker leaves.
// Games are in the page's own storage, which this never touches.

// The types of a service worker cannot be loaded beside those of the DOM.
type LastingEvent = Event & { waitUntil(work: Promise<unknown>): void };
type FetchEvent = LastingEvent & {
  request: Request;
  respondWith(response: Promise<Response>): void;
};
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;

const FOLDER = new URL(".", location.href).href;
const PAGE = `${FOLDER}index.html`;
const MARK = `<meta name="generator" content="${APP_ID}">`;
/** Caches belong to the origin, which may have a copy of the game in each folder. */
const CACHE = `${APP_ID} ${FOLDER}`;
/** An earlier release kept every folder's page here. Another app may use it too. */
const SHARED_CACHE = "minesweeper";
/** On a network that is slower than this, the copy opens. */
const PATIENCE_MS = 2000;

async function leaveSharedCache(): Promise<void> {
  if (!await caches.has(SHARED_CACHE)) return;
  const cache = await caches.open(SHARED_CACHE);
  if (await cache.delete(PAGE) && (await cache.keys()).length === 0) {
    await caches.delete(SHARED_CACHE);
  }
}

async function leave(): Promise<void> {
  // This waits for an installation to end, so one cannot wait for it.
  registration.unregister();
  await caches.delete(CACHE);
  await leaveSharedCache();
}

/** Rejects if the host is out of reach, or out of order. */
async function ask(request: Request | string): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status < 500) return response;
  throw new Error(`The host answers ${response.status}`);
}

/** Returns the response if it is our page, and keeps a copy. */
async function keepIfOurs(response: Response): Promise<Response | undefined> {
  if (!response.ok) return;
  const text = await response.clone().text();
  if (!text.includes(MARK)) return;
  // A browser refuses to open a page from a response that was redirected.
  const page = new Response(text, response);
  // Without room for a copy, the page still opens.
  await caches.open(CACHE).then((cache) => cache.put(PAGE, page.clone()))
    .catch(() => {});
  return page;
}

async function fromHost(request: Request | string): Promise<Response> {
  const response = await ask(request);
  // An installed game opens the folder, and not every host has a page for that.
  const page = await keepIfOurs(
    response.status < 400 ? response : await ask(PAGE).catch(() => response),
  );
  if (!page) await leave();
  return page ?? response;
}

async function freshOrKept(
  fresh: Promise<Response>,
  request: Request,
): Promise<Response> {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fresh.catch(() => fetch(request));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([fresh.catch(() => kept), late.then(() => kept)]);
}

addEventListener("install", (event) => {
  skipWaiting();
  (event as LastingEvent).waitUntil(fromHost(PAGE));
});

addEventListener("activate", (event) => {
  (event as LastingEvent).waitUntil(leaveSharedCache());
});

addEventListener("fetch", (anyEvent) => {
  const event = anyEvent as FetchEvent;
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode !== "navigate" || request.method !== "GET") return;
  if (address !== FOLDER && address !== PAGE) return;
  const fresh = fromHost(request);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(fresh, request));
});
