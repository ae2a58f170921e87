import { Column, Entity, PrimaryColumn } from 'typeorm';

export abstract class WordEntity {
  /** A digest of the word, so that spellings which search treats alike are one row. */
  @PrimaryColumn('char', { name: 'folded', length: 32 })
  digest!: string;

  @Column('varchar', { length: 50 })
  word!: string;
}

/** A word that is never split when text is analysed. */
@Entity('dictionary_word')
export class DictionaryWordEntity extends WordEntity {}

/** A word of a query that goods need not contain. */
@Entity('stop_word')
export class StopWordEntity extends WordEntity {}

/** A phrase that no suggestion may contain. */
@Entity('blocked_suggestion')
export class BlockedSuggestionEntity extends WordEntity {}

/** A name in the built-in taxonomy that is read as an ordinary word. */
@Entity('ignored_name')
export class IgnoredNameEntity extends WordEntity {}
