import { Cache } from '@huojia/platform/cache';
import { Injectable } from '@nestjs/common';

/** So short that no other copy needs telling of a change, and product needs no Redis. */
const LIFETIME_MS = 900;
const MAX_BYTES = 32_000_000;

/** The category tree as JSON. Every storefront page asks for it. */
@Injectable()
export class TreeCache extends Cache<string> {
  constructor() {
    super({
      name: 'categories',
      ttlMs: LIFETIME_MS,
      strategy: 'single-flight',
      memory: { maxBytes: MAX_BYTES, sizeOf: ({ length }) => 2 * length },
      origin: { name: 'mysql', maxConcurrentLoads: 4 },
    });
  }
}
