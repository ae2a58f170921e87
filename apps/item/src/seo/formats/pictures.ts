import { uniq } from 'es-toolkit';

/** Stands for the shop while a path is resolved. The domain is reserved, so no real address has it. */
const BASE = 'https://shop.invalid';
/** Google takes one main picture and ten more, with addresses of up to 2,000 characters. */
const MAX_PICTURES = 11;
const MAX_URL_LENGTH = 2000;

function toAddress(picture: string | null | undefined): string | undefined {
  if (!picture?.trim() || !URL.canParse(picture, BASE)) return undefined;
  const { protocol, href } = new URL(picture, BASE);
  if (!/^https?:$/.test(protocol) || href.length > MAX_URL_LENGTH) return undefined;
  return href.startsWith(`${BASE}/`) ? href.slice(BASE.length) : href;
}

/** Returns the pictures that a crawler can fetch, percent-encoded. Those on the shop itself are paths from its root. */
export function fetchablePictures(pictures: readonly (string | null | undefined)[]): string[] {
  return uniq(pictures.flatMap((picture) => toAddress(picture) ?? [])).slice(0, MAX_PICTURES);
}
