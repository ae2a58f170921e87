import type { Banner, Collection } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { LARGE_JSON } from './json-column';

/** A saved search with a page of its own. */
@Entity('collection')
export class CollectionEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column(LARGE_JSON)
  content!: Omit<Collection, 'id'>;
}

/** A link to a collection on the home page. */
@Entity('banner')
export class BannerEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('simple-json')
  content!: Omit<Banner, 'id'>;
}
