import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { authorIdColumn } from '../authors/author-id';

/**
 * How a post reaches feeds. `pull` is for an author with many followers, whose posts are always read from MySQL. Any
 * other post is `to-push` until its fan-out is queued, then `pushing`, and `pushed` once it is in every inbox.
 */
const DELIVERIES = ['pull', 'to-push', 'pushing', 'pushed'] as const;
export type Delivery = (typeof DELIVERIES)[number];

@Entity('post')
export class PostEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column(authorIdColumn())
  authorId!: string;

  @Column('text')
  text!: string;

  /** A JSON array. */
  @Column('varchar', { length: 200 })
  skuIds!: string;

  @Column('enum', { enum: DELIVERIES })
  delivery!: Delivery;

  /** MySQL generates it from `delivery`, so that one index covers all posts that readers must pull. */
  @Column({ type: 'tinyint', nullable: true, insert: false, update: false })
  isPushed!: number;

  /** During the fan-out, the id of the last follower whose inbox has the post. Otherwise it is empty. */
  @Column(authorIdColumn())
  pushedUpTo!: string;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
