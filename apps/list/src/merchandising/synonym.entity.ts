import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

@Entity('synonym')
export class SynonymEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('simple-json')
  words!: string[];

  /** Whether the first word finds the others, and not the reverse. */
  @Column('boolean')
  oneWay!: boolean;
}
