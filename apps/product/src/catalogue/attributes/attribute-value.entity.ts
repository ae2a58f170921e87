import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** One value of a filterable attribute, such as 8 GB. */
@Entity('base_attr_value')
export class AttributeValueEntity extends TimestampedEntity {
  @Column('varchar', { length: 255 })
  valueName!: string;

  @Column('bigint')
  attrId!: number;
}
