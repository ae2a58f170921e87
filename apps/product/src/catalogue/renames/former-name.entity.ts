import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A name that staff merged, renamed or moved away, and the row that it now leads to. */
@Entity('merged_name')
export class FormerNameEntity {
  /** `category` is the third level. */
  @PrimaryColumn('enum', { enum: ['brand', 'category', 'category1', 'category2', 'attribute', 'value'] })
  kind!: 'brand' | 'category' | 'category1' | 'category2' | 'attribute' | 'value';

  /** A brand's name. For a category it is its path as JSON, and for an attribute or value `[attributeId, name]` as JSON. */
  @PrimaryColumn('varchar', { length: 700 })
  name!: string;

  @Column('bigint')
  targetId!: number;
}
