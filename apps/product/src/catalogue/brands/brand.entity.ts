import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A brand, which gmall calls a trademark. */
@Entity('base_trademark')
export class BrandEntity extends TimestampedEntity {
  @Column('varchar', { length: 100 })
  tmName!: string;

  @Column('varchar', { length: 2000, nullable: true })
  logoUrl!: string | null;
}
