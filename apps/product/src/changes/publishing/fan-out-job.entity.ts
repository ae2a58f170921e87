import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A change that affects many SKUs, such as a brand's new name, whose events are published a page at a time. */
@Entity('sweep')
export class FanOutJobEntity extends TimestampedEntity {
  @Column('varchar', { length: 20 })
  scope!: 'goods' | 'brand' | 'category3' | 'value' | 'gallery';

  /** JSON: a `ChangedGoods` for the scope `goods`, and otherwise the id of the brand, category, attribute value or SPU. */
  @Column('mediumtext')
  subject!: string;

  /** The cursor at which the next page starts. */
  @Column('bigint')
  afterId!: number;

  /** The job is due this many seconds after its creation. */
  @Column('int')
  delay!: number;
}
