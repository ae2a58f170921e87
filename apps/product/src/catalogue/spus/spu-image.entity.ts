import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A picture that the SPU's SKUs can use in their galleries. */
@Entity('spu_image')
export class SpuImageEntity extends TimestampedEntity {
  @Column('bigint')
  spuId!: number;

  @Column('varchar', { length: 255, nullable: true })
  imgName!: string | null;

  @Column('varchar', { length: 2000 })
  imgUrl!: string;
}
