import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** An attribute that shoppers can filter by, such as memory size. */
@Entity('base_attr_info')
export class AttributeEntity extends TimestampedEntity {
  @Column('varchar', { length: 100 })
  attrName!: string;

  /** It has no foreign key, because the category may be on any level. */
  @Column('bigint', { nullable: true })
  categoryId!: number | null;

  /** 1 to 3, or 0 for an attribute of the whole shop. */
  @Column('tinyint')
  categoryLevel!: number;
}
