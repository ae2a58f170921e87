import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The products of a reported order. It holds nothing about the buyer. */
@Entity('basket')
export class BasketEntity {
  /** Grows in the order of arrival. */
  @PrimaryColumn('bigint', { generated: 'increment' })
  id!: number;

  @Column('varchar', { length: 100 })
  orderId!: string;

  /** In milliseconds since 1970. */
  @Column('bigint')
  time!: number;

  /** The number of products. */
  @Column('int')
  size!: number;

  /** Separated by commas. */
  @Column('mediumtext')
  spuIds!: string;
}
