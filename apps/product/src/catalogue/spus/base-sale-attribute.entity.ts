import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A kind of sale attribute that any SPU can have, such as colour. */
@Entity('base_sale_attr')
export class BaseSaleAttributeEntity extends TimestampedEntity {
  @Column('varchar', { length: 100 })
  name!: string;
}
