import { Cache } from '@huojia/platform/cache';
import { Injectable } from '@nestjs/common';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';

/** The TTL is so short that other instances need no invalidation, and so this service needs no Redis. */
const TTL_MS = 900;
const MAX_BYTES = 32_000_000;

/** Caches the response with the category tree as JSON, because every storefront page requests it. */
@Injectable()
export class CategoryTreeCache extends Cache<string> {
  constructor(catalogue: CatalogueWriter) {
    super({
      name: 'categories',
      ttlMs: TTL_MS,
      strategy: 'single-flight',
      memory: { maxBytes: MAX_BYTES, sizeOf: ({ length }) => 2 * length },
      origin: { name: 'mysql', maxConcurrentLoads: 4 },
    });
    // An import may create categories too, and whoever made the change expects to see it at once.
    catalogue.afterWrite(() => this.invalidate('all'));
  }
}
