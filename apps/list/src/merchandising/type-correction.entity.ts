import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The type that staff have given a product, in place of the one that its title and category suggest. */
@Entity('type_correction')
export class TypeCorrectionEntity {
  @PrimaryColumn('bigint')
  spuId!: number;

  @Column('varchar', { length: 100 })
  typeId!: string;
}
