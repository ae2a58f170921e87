import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The totals of one day in the shop's time zone. */
@Entity('search_day')
export class SearchDayEntity {
  @PrimaryColumn('date')
  day!: string;

  @Column('bigint')
  searches!: number;

  /** The searches that had no exact hit. */
  @Column('bigint')
  misses!: number;
}

/** The counts of one query on one day. */
@Entity('search_day_query')
export class SearchDayQueryEntity {
  @PrimaryColumn('date')
  day!: string;

  /** The query's `normalisedDigest`. */
  @PrimaryColumn('char', { name: 'folded', length: 32 })
  digest!: string;

  @Column('varchar', { length: 200 })
  query!: string;

  @Column('bigint')
  searches!: number;

  @Column('bigint')
  misses!: number;

  @Column('timestamp')
  updateTime!: Date;
}
