import { Rejection, type Author } from '@huojia/contracts';
import { isShopperId } from '@huojia/platform/auth';
import { Cache } from '@huojia/platform/cache';
import { ProductClient } from '@huojia/platform/clients';
import type { Sql } from '@huojia/platform/mysql';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';

const MAX_NAME_LENGTH = 100;

export const brandAuthorId = (tmId: number): string => `brand:${tmId}`;
const brandIdOf = (authorId: string): number | undefined =>
  Number(/^brand:([1-9]\d{0,14})$/.exec(authorId)?.[1]) || undefined;

/** Not the id itself, which at a shop with its own login may be a phone number. */
export const standInName = (authorId: string): string => `用户${hash('sha256', authorId).slice(0, 6)}`;

/** Gives the author a row if there is none, and holds it until commit. */
export async function lockAuthor(sql: Sql, id: string, name?: string): Promise<void> {
  const kept = name && Array.from(name.toWellFormed()).slice(0, MAX_NAME_LENGTH).join('');
  await sql.execute(
    'INSERT INTO author (id, name) VALUES (?, ?) ON DUPLICATE KEY UPDATE name = COALESCE(VALUES(name), name)',
    [id, kept || null],
  );
}

export interface AuthorRow {
  authorId: Buffer;
  authorName: string | null;
}

@Injectable()
export class Authors {
  private readonly brandNames = new Cache<string>({
    name: 'brand-names',
    ttlMs: 30_000,
    strategy: 'stale-while-revalidate',
    memory: { maxBytes: 4_000_000, sizeOf: ({ length }) => 2 * length },
    origin: { name: 'product', maxConcurrentLoads: 16 },
  });

  constructor(private readonly product: ProductClient) {}

  /** A shopper needs no account here, so any well-formed id will do. */
  async check(authorId: string, field: string): Promise<Rejection | undefined> {
    if (isShopperId(authorId)) return undefined;
    const tmId = brandIdOf(authorId);
    if (tmId === undefined)
      return new Rejection(`${field}: must be a shopper's id of up to 64 characters, or brand:ID`);
    return (await this.product.brand(tmId))
      ? undefined
      : new Rejection(`${field}: there is no brand ${tmId}`);
  }

  async named(row: AuthorRow): Promise<Author> {
    const authorId = row.authorId.toString();
    const tmId = brandIdOf(authorId);
    if (tmId === undefined) return { authorId, authorName: row.authorName ?? standInName(authorId) };
    const name = await this.brandNames
      .getOrLoad(authorId, async () => (await this.product.brand(tmId))?.tmName)
      .catch(ignoreOutage);
    return { authorId, authorName: name ?? null };
  }
}
