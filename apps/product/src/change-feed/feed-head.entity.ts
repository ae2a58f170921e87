import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, with the feed's highest version. Writers lock it until they commit, so versions rise in commit order. */
@Entity('feed_head')
export class FeedHeadEntity {
  @PrimaryColumn('tinyint')
  id!: number;

  @Column('bigint')
  version!: number;
}
