import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What searches led to. */
export class SearchOutcomes {
  /** A visitor's searches for one query count once a day. */
  @Column('bigint')
  clickedSearches!: number;

  @Column('bigint')
  clicks!: number;

  /** Of the clicks' positions, counted from 1. */
  @Column('bigint')
  positionSum!: number;

  @Column('bigint')
  conversions!: number;

  @Column('bigint')
  revenueCents!: number;
}

export class DayCounts extends SearchOutcomes {
  @Column('bigint')
  searches!: number;

  /** The searches that had no exact hit. */
  @Column('bigint')
  misses!: number;
}

/** The totals of one day in the shop's time zone. */
@Entity('search_day')
export class SearchDayEntity extends DayCounts {
  @PrimaryColumn('date')
  day!: string;
}

/** The counts of one query on one day. */
@Entity('search_day_query')
export class SearchDayQueryEntity extends DayCounts {
  @PrimaryColumn('date')
  day!: string;

  /** The query's `normalisedDigest`. */
  @PrimaryColumn('char', { name: 'folded', length: 32 })
  digest!: string;

  @Column('varchar', { length: 200 })
  query!: string;

  @Column('timestamp')
  updateTime!: Date;
}
