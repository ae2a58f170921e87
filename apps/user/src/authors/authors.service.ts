import { Rejection, type Author } from '@huojia/contracts';
import { isShopperId } from '@huojia/platform/auth';
import { Cache } from '@huojia/platform/cache';
import { ProductClient } from '@huojia/platform/clients';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { defaultNameOf, parseBrandId } from './author-id';

/** The author's columns in a handwritten join. */
export interface AuthorRow {
  authorId: Buffer;
  authorName: string | null;
}

/** Validates author ids, and finds the names to display for them. */
@Injectable()
export class AuthorsService {
  private readonly brandNames = new Cache<string>({
    name: 'brand-names',
    ttlMs: 30_000,
    strategy: 'stale-while-revalidate',
    memory: { maxBytes: 4_000_000, sizeOf: (name) => 2 * name.length },
    origin: { name: 'product', maxConcurrentLoads: 16 },
  });

  constructor(private readonly product: ProductClient) {}

  /** A brand must exist. Any well-formed shopper id is valid, since a shopper needs no account in this service. */
  async validateId(authorId: string, fieldName: string): Promise<Rejection | undefined> {
    if (isShopperId(authorId)) return undefined;
    const tmId = parseBrandId(authorId);
    if (tmId === undefined)
      return new Rejection(`${fieldName}: must be a shopper's id of up to 64 characters, or brand:ID`);
    const brand = await this.product.brand(tmId);
    return brand ? undefined : new Rejection(`${fieldName}: there is no brand ${tmId}`);
  }

  /** A brand's name is null if the brand was deleted, or if product is down and the name is not cached. */
  async resolveName(row: AuthorRow): Promise<Author> {
    const authorId = row.authorId.toString();
    const tmId = parseBrandId(authorId);
    if (tmId === undefined) return { authorId, authorName: row.authorName ?? defaultNameOf(authorId) };
    const name = await this.brandNames
      .getOrLoad(authorId, async () => (await this.product.brand(tmId))?.tmName)
      .catch(ignoreOutage);
    return { authorId, authorName: name ?? null };
  }
}
