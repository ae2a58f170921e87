import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('result_page')
export class ResultPageEntity {
  @PrimaryColumn('bigint')
  id!: number;

  /** The `ResultPage` as JSON. */
  @Column('mediumtext')
  content!: string;

  /** A page is kept while events may still name it and, once it has an interaction, for as long as that. */
  @Column('date')
  keepUntil!: string;
}
