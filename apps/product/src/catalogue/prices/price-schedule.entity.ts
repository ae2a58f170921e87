import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A named set of prices, which apply from its start up to, but not including, its end. */
@Entity('price_schedule')
export class PriceScheduleEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('varchar', { length: 100 })
  name!: string;

  /** Only an imported offer may lack a start or an end. */
  @Column('datetime', { precision: 3, nullable: true })
  startTime!: Date | null;

  @Column('datetime', { precision: 3, nullable: true })
  endTime!: Date | null;

  /** 1 if imports keep it in step with the dated offers in their files. */
  @Column('tinyint')
  isImported!: number;

  /** A deleted schedule sets no price. Its rows stay until its SKUs have been published. */
  @Column('tinyint')
  isDeleted!: number;

  /** The start, end or edit for which its SKUs must next be published. Null when nothing more will change. */
  @Column('datetime', { precision: 3, nullable: true })
  dueTime!: Date | null;

  /** The last SKU that has been published for `dueTime`. */
  @Column('bigint')
  afterSkuId!: number;
}
