import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A learned query in the spelling of the shop's own goods. */
@Entity('suggestion_spelling')
export class SuggestionSpellingEntity {
  /** The learned query's digest. */
  @PrimaryColumn('char', { name: 'folded', length: 32 })
  digest!: string;

  /** Null if no goods contain the query. */
  @Column('varchar', { length: 200, nullable: true })
  text!: string | null;

  @Column('datetime')
  spelledAt!: Date;
}
