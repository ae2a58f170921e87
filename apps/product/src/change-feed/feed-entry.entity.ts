import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A SKU's place in the change feed. Each change moves it to the end, so the feed grows only with the catalogue. */
@Entity('feed_entry')
export class FeedEntryEntity {
  @PrimaryColumn('bigint')
  skuId!: number;

  @Column('bigint')
  version!: number;

  /** The SKU's revision at that version, or null once it is deleted. */
  @Column('bigint', { nullable: true })
  revision!: number | null;

  /** It is kept so that a deletion can name the code. */
  @Column('varchar', { length: 100, nullable: true })
  skuCode!: string | null;
}
