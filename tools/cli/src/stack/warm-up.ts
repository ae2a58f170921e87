const searches = [
  {},
  { keyword: '手机 phone', order: '1:desc', analytics: false },
  { priceMin: 1, order: '2:asc' },
];

/**
 * Sends a few searches to a new engine. The JVM loads classes on first use, which on two cores could make the first
 * shopper's search time out.
 */
export async function warmUp(url: string, signal: AbortSignal): Promise<void> {
  for (const search of searches) {
    const headers = { 'content-type': 'application/json' };
    await fetch(`${url}/api/list`, { method: 'POST', headers, body: JSON.stringify(search), signal })
      .then((response) => response.arrayBuffer())
      // A search that timed out has warmed the engine all the same.
      .catch(() => signal.throwIfAborted());
  }
}
