import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The name and the codes that a SKU had when it was deleted, by which the history still shows and finds it. */
@Entity('deleted_sku')
export class DeletedSkuEntity {
  @PrimaryColumn('bigint')
  id!: number;

  @Column('varchar', { length: 255 })
  skuName!: string;

  @Column('varchar', { length: 100, nullable: true })
  skuCode!: string | null;

  @Column('varchar', { length: 100, nullable: true })
  barcode!: string | null;

  @Column('varchar', { length: 100, nullable: true })
  variantId!: string | null;

  @Column('varchar', { length: 100, nullable: true })
  spuCode!: string | null;
}
