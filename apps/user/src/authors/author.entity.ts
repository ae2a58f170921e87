import { Column, Entity, PrimaryColumn } from 'typeorm';
import { authorIdColumn } from './author-id';

export const MAX_NAME_LENGTH = 100;

/** A shopper or brand that has registered, followed, been followed or posted. It needs no account in this service. */
@Entity('author')
export class AuthorEntity {
  @PrimaryColumn(authorIdColumn())
  id!: string;

  /** A shopper's display name. A brand's name is read from product. */
  @Column('varchar', { length: MAX_NAME_LENGTH, nullable: true })
  name!: string | null;

  @Column('int')
  followerCount!: number;

  /** Incremented whenever this author follows or unfollows someone, which invalidates the author's own feed inbox. */
  @Column('bigint')
  followsVersion!: number;
}
