import type { SkuCounters } from '@huojia/contracts';
import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/**
 * One variant of a product (SPU), with its own price and stock.
 *
 * Its `updateTime` is stored in the search index as the SKU's revision, and an importer waits until search shows that
 * revision. So a save must advance `updateTime` even when it changes only child rows, such as pictures.
 */
@Entity('sku_info')
export class SkuEntity extends TimestampedEntity implements SkuCounters {
  @Column('bigint')
  spuId!: number;

  /**
   * The merchant's own code. It has no unique key, because real catalogue files repeat a code among variants and an
   * import accepts that. Saving a single SKU does reject a new code that another SKU has.
   */
  @Column('varchar', { length: 100, nullable: true })
  skuCode!: string | null;

  @Column('varchar', { length: 100, nullable: true })
  barcode!: string | null;

  /** Its id in the shop's checkout, such as Shopify or WooCommerce. */
  @Column('varchar', { length: 100, nullable: true })
  variantId!: string | null;

  @Column('varchar', { length: 255 })
  skuName!: string;

  @Column('mediumtext', { nullable: true })
  skuDesc!: string | null;

  /** The regular price. A price schedule may put another in force. */
  @Column('decimal', { precision: 12, scale: 2 })
  price!: string;

  /** The price to strike through. The regular price may since have risen above it. */
  @Column('decimal', { precision: 12, scale: 2, nullable: true })
  listPrice!: string | null;

  /** One a line. */
  @Column('mediumtext', { nullable: true })
  tags!: string | null;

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

  /**
   * 1 while the SKU is off sale only because its price is zero, so that saving a price puts it on sale. Plain SQL can
   * set a price and leave this flag at 1, so trust the flag only while `price` is 0.
   */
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
