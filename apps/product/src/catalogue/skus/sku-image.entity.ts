import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A picture in a SKU's gallery, which is in order of id. */
@Entity('sku_image')
export class SkuImageEntity extends TimestampedEntity {
  @Column('bigint')
  skuId!: number;

  @Column('varchar', { length: 255, nullable: true })
  imgName!: string | null;

  @Column('varchar', { length: 2000 })
  imgUrl!: string;

  /** The picture of the SPU that it was picked from, if any. */
  @Column('bigint', { nullable: true })
  spuImgId!: number | null;

  @Column('tinyint')
  isDefault!: number;
}
