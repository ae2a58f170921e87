import { Rejection, type Author } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { isShopperId } from '@huojia/platform/auth';
import { Cache } from '@huojia/platform/cache';
import { ProductClient } from '@huojia/platform/clients';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { defaultNameOf, parseBrandId } from './author-id';
import { AuthorsRepository } from './authors.repository';

const NO_SUCH_AUTHOR = new Rejection(problem('author.notFound', {}, 'authorId'));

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

  constructor(
    private readonly authors: AuthorsRepository,
    private readonly product: ProductClient,
  ) {}

  /** Finds a brand, or a shopper who has registered, posted or followed. A deleted brand lives on in its posts. */
  async find(authorId: string): Promise<Author | Rejection> {
    const active = await this.authors.findActive(authorId);
    if (active) return this.resolveName({ authorId: Buffer.from(authorId), authorName: active.name });
    const tmId = parseBrandId(authorId);
    const authorName = tmId === undefined ? undefined : await this.findBrandName(tmId);
    return authorName === undefined ? NO_SUCH_AUTHOR : { authorId, authorName };
  }

  /** A brand must exist. Any well-formed shopper id is valid, since a shopper needs no account in this service. */
  async validateId(authorId: string, fieldName: string): Promise<Rejection | undefined> {
    if (isShopperId(authorId)) return undefined;
    const tmId = parseBrandId(authorId);
    if (tmId === undefined) return new Rejection(problem('author.badId', {}, fieldName));
    const brand = await this.product.brand(tmId);
    return brand ? undefined : new Rejection(problem('author.brandNotFound', { tmId }, fieldName));
  }

  /** A brand's name is null if the brand was deleted, or if product is down and the name is not cached. */
  async resolveName(row: AuthorRow): Promise<Author> {
    const authorId = row.authorId.toString();
    const tmId = parseBrandId(authorId);
    if (tmId === undefined) return { authorId, authorName: row.authorName ?? defaultNameOf(authorId) };
    return { authorId, authorName: (await this.findBrandName(tmId).catch(ignoreOutage)) ?? null };
  }

  private findBrandName(tmId: number): Promise<string | undefined> {
    return this.brandNames.getOrLoad(String(tmId), async () => (await this.product.brand(tmId))?.tmName);
  }
}
