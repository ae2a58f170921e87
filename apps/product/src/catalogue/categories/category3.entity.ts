import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A third-level category. Only this level holds goods. */
@Entity('base_category3')
export class Category3Entity extends TimestampedEntity {
  @Column('varchar', { length: 100 })
  name!: string;

  @Column('bigint')
  category2Id!: number;
}
