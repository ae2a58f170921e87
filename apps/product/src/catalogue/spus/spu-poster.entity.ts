import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A picture in the details section of the item pages of an SPU's SKUs. */
@Entity('spu_poster')
export class SpuPosterEntity extends TimestampedEntity {
  @Column('bigint')
  spuId!: number;

  @Column('varchar', { length: 255, nullable: true })
  imgName!: string | null;

  @Column('varchar', { length: 2000 })
  imgUrl!: string;
}
