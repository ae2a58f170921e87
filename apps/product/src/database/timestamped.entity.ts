import { Column, PrimaryGeneratedColumn } from 'typeorm';

/** The columns that all catalogue tables share. The database sets both times, and change capture polls `updateTime`. */
export abstract class TimestampedEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('timestamp', { precision: 6, select: false })
  createTime?: Date;

  @Column('timestamp', { precision: 6, select: false })
  updateTime?: Date;
}
