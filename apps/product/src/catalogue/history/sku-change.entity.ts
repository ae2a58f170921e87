import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** Records who changed a SKU's price, stock or shelf state. It outlives the SKU. */
@Entity('sku_change')
export class SkuChangeEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('bigint')
  skuId!: number;

  @Column('decimal', { precision: 12, scale: 2 })
  oldPrice!: string;

  @Column('decimal', { precision: 12, scale: 2 })
  newPrice!: string;

  @Column('tinyint')
  oldIsSale!: number;

  @Column('tinyint')
  newIsSale!: number;

  @Column('int', { nullable: true })
  oldStock!: number | null;

  @Column('int', { nullable: true })
  newStock!: number | null;

  @Column('varchar', { length: 120 })
  actor!: string;

  @Column('timestamp', { precision: 3 })
  createTime!: Date;
}
