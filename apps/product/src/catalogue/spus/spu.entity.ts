import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A product (standard product unit). Its variants are SKUs. */
@Entity('spu_info')
export class SpuEntity extends TimestampedEntity {
  /** The `product` column of a catalogue file. */
  @Column('varchar', { length: 100, nullable: true })
  spuCode!: string | null;

  @Column('varchar', { length: 255 })
  spuName!: string;

  @Column('mediumtext', { nullable: true })
  description!: string | null;

  @Column('bigint')
  category3Id!: number;

  @Column('bigint', { nullable: true })
  tmId!: number | null;
}
