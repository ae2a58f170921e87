import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A visitor who has searched. */
@Entity('search_visitor')
export class SearchVisitorEntity {
  /** The keyed digest of the visitor's id. */
  @PrimaryColumn('bigint')
  visitor!: number;

  /** The last few `SearchRef`s, with the latest first. */
  @Column('varbinary', { length: 255 })
  recentSearches!: Buffer;

  /** The comparison that the next three columns belong to, or 0 for none. */
  @Column('bigint')
  comparedSince!: number;

  @Column('boolean')
  hasClicked!: boolean;

  @Column('boolean')
  hasConverted!: boolean;

  @Column('bigint')
  revenueCents!: number;

  /** Of the last search. */
  @Column('date')
  day!: string;
}
