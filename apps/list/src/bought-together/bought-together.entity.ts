import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The products that are bought with one product. */
@Entity('bought_together')
export class BoughtTogetherEntity {
  @PrimaryColumn('bigint')
  spuId!: number;

  /** Separated by commas, with the best first. */
  @Column('text')
  spuIds!: string;
}

/** It has one row, which is also the lock for storing baskets. */
@Entity('bought_together_state')
export class BoughtTogetherStateEntity {
  @PrimaryColumn('tinyint')
  id!: number;

  @Column('bigint')
  storedBaskets!: number;

  /** `storedBaskets` when the last complete run of learning began. */
  @Column('bigint')
  learnedBaskets!: number;

  /** Grows with each complete run. */
  @Column('bigint')
  version!: number;
}
