/** Remembers which search led to a product. It is in localStorage, because a hit may be opened in a new tab. */
import { localStorageItem } from '../../storage/local-storage';

const MAX_PRODUCTS = 50;
const TTL_MS = 86_400_000;

interface ClickedProduct {
  spuId: number;
  queryId: string;
  time: number;
}

const stored = localStorageItem('huojia.clickedProducts');

function readRecent(): ClickedProduct[] {
  try {
    return (JSON.parse(stored.read() ?? '[]') as ClickedProduct[]).filter(
      ({ time }) => Date.now() - time < TTL_MS,
    );
  } catch {
    return [];
  }
}

export function rememberClick(spuId: number, queryId: string): void {
  const others = readRecent().filter((clicked) => clicked.spuId !== spuId);
  stored.write(JSON.stringify([{ spuId, queryId, time: Date.now() }, ...others].slice(0, MAX_PRODUCTS)));
}

/** Returns the id of the last search in which the shopper opened any variant of this product. */
export function queryIdFor(spuId: number): string | undefined {
  return readRecent().find((clicked) => clicked.spuId === spuId)?.queryId;
}
