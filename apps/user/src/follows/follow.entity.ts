import { Column, Entity, PrimaryColumn } from 'typeorm';
import { authorIdColumn } from '../authors/author-id';

/** Every author who posts also has a hidden follow of themselves, which puts their posts in their own feed. */
@Entity('follow')
export class FollowEntity {
  @PrimaryColumn(authorIdColumn())
  followerId!: string;

  @PrimaryColumn(authorIdColumn())
  authorId!: string;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
