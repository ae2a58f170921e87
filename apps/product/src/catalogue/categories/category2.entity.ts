import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A second-level category. */
@Entity('base_category2')
export class Category2Entity extends TimestampedEntity {
  @Column('varchar', { length: 100 })
  name!: string;

  @Column('bigint')
  category1Id!: number;
}
