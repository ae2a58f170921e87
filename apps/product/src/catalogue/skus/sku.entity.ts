import type { SkuCounters } from '@huojia/contracts';
import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** One variant of a product, with its own price and stock. Its `updateTime` is its revision in search. */
@Entity('sku_info')
export class SkuEntity extends TimestampedEntity implements SkuCounters {
  @Column('bigint')
  spuId!: number;

  /** It is not unique, because real exports repeat a code among variants. */
  @Column('varchar', { length: 100, nullable: true })
  skuCode!: string | null;

  @Column('varchar', { length: 100, nullable: true })
  barcode!: string | null;

  @Column('varchar', { length: 255 })
  skuName!: string;

  @Column('mediumtext', { nullable: true })
  skuDesc!: string | null;

  @Column('decimal', { precision: 12, scale: 2 })
  price!: string;

  @Column('decimal', { precision: 10, scale: 3, nullable: true })
  weight!: string | null;

  @Column('bigint', { nullable: true })
  tmId!: number | null;

  @Column('bigint')
  category3Id!: number;

  @Column('varchar', { length: 2000, nullable: true })
  skuDefaultImg!: string | null;

  @Column('tinyint')
  isSale!: 0 | 1;

  /** 1 while it is off sale only because its price is zero. */
  @Column('tinyint')
  awaitsPrice!: number;

  /** Null when stock is not tracked. It excludes the units that flash sales hold. */
  @Column('int', { nullable: true })
  stock!: number | null;

  @Column('int')
  saleCount!: number;

  @Column('int')
  commentCount!: number;
}
