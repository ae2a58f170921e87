import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from './timestamped.entity';

/** A row that exists only to be locked. See `WriteLockRepository`. */
@Entity('write_lock')
export class WriteLockEntity extends TimestampedEntity {
  @Column('varchar', { length: 100 })
  name!: string;
}
