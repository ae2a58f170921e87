import { Column, Entity, PrimaryColumn } from 'typeorm';

export type MergedField = 'tmId' | 'category1Id' | 'category2Id' | 'category3Id';

export const mergedIdKeyOf = (field: MergedField, id: number): string => `${field} ${id}`;

/** The id of a brand or a category that was merged away, and the id of the one that has its goods now. */
@Entity('merged_id')
export class MergedIdEntity {
  @PrimaryColumn('varchar', { length: 20 })
  field!: MergedField;

  @PrimaryColumn('bigint')
  id!: number;

  @Column('bigint')
  targetId!: number;
}
