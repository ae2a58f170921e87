import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The former name of something that staff merged, renamed or moved, and the id of the row that it now maps to. */
@Entity('merged_name')
export class FormerNameEntity {
  /** `category` is the third level. */
  @PrimaryColumn('enum', { enum: ['brand', 'category', 'category1', 'category2', 'attribute', 'value'] })
  kind!: 'brand' | 'category' | 'category1' | 'category2' | 'attribute' | 'value';

  /** A brand's name as plain text, a category's path as JSON, or `[attributeId, name]` as JSON for the other kinds. */
  @PrimaryColumn('varchar', { length: 700 })
  name!: string;

  @Column('bigint')
  targetId!: number;
}
