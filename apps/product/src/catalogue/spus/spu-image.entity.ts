import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A picture in the SPU's gallery, which its SKUs show unless they have pictures of their own. */
@Entity('spu_image')
export class SpuImageEntity extends TimestampedEntity {
  @Column('bigint')
  spuId!: number;

  @Column('varchar', { length: 255, nullable: true })
  imgName!: string | null;

  @Column('varchar', { length: 2000 })
  imgUrl!: string;
}
