/** An author id is a shopper's id, or `brand:` and a brand's id. */
import { hash } from 'node:crypto';
import type { ColumnOptions } from 'typeorm';

/**
 * Returns the options of a column that holds an author id. It is binary, because a text column would treat "a" and "a "
 * as equal. Each column needs its own object, since TypeORM's decorators modify it.
 */
export const authorIdColumn = (): ColumnOptions & { nullable: false } => ({
  type: 'varbinary',
  length: 256,
  nullable: false,
  transformer: { to: (id: string): string => id, from: (bytes: Buffer): string => bytes.toString() },
});

export const toBrandAuthorId = (tmId: number): string => `brand:${tmId}`;

export function parseBrandId(authorId: string): number | undefined {
  const digits = /^brand:([1-9]\d{0,14})$/.exec(authorId)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The name of a shopper who has given none. The id is hashed, since a shop with its own login may use phone numbers. */
export const defaultNameOf = (authorId: string): string => `用户${hash('sha256', authorId).slice(0, 6)}`;
