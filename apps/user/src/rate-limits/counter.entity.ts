import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A counter with a TTL. Only rate-limiter-flexible reads and writes this table, and the column names are its own. */
@Entity('rate_limit')
export class CounterEntity {
  @PrimaryColumn('varchar', { length: 255 })
  key!: string;

  @Column('int')
  points!: number;

  /** In Unix milliseconds. */
  @Column('bigint', { unsigned: true, nullable: true })
  expire!: number | null;
}
