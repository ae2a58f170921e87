import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A top-level category. */
@Entity('base_category1')
export class Category1Entity extends TimestampedEntity {
  @Column('varchar', { length: 100 })
  name!: string;
}
