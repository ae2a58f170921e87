import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Records that a row whose id was too large for the API has been given a new one. */
@Entity('renumbered_id')
export class RenumberedIdEntity {
  @PrimaryColumn('varchar', { length: 64 })
  tableName!: string;

  @PrimaryColumn('bigint')
  newId!: number;

  /** The driver returns it as text when it is not a safe integer. */
  @Column('bigint')
  oldId!: string | number;
}
