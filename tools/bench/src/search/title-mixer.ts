import type { SeededRandom } from '@huojia/platform/runtime';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';
import { countBy, groupBy, uniq } from 'es-toolkit';

/** A noun names a kind of goods if at least this many titles have it. */
const MIN_TITLES_PER_NOUN = 5;
const MAX_TITLE_LENGTH = 200;
const TRIES = 20;

interface Source<Category> {
  words: string[];
  /** The position of the noun that says what is sold. */
  head: number;
  category: Category;
  /** The titles that this one may be joined with. */
  partners: Source<Category>[];
}

/**
 * Makes distinct titles by joining the start of one given title to the end of another. A Chinese title usually names
 * what it sells in its last common noun. Titles with the same such noun share a category, and are joined with each other.
 */
export class TitleMixer<Category> {
  private readonly sources: Source<Category>[] = [];
  private readonly used = new Set<string>();

  constructor(
    titles: readonly string[],
    private readonly random: SeededRandom,
    drawCategory: () => Category,
  ) {
    const jieba = Jieba.withDict(dict);
    const tagged = titles.map((title) => jieba.tag(title, false));
    const nounsOf = (words: (typeof tagged)[number]): string[] =>
      words.flatMap(({ word, tag }) => (tag === 'n' && word.length > 1 ? word : []));
    const counts = countBy(
      tagged.flatMap((words) => uniq(nounsOf(words))),
      (noun) => noun,
    );
    const parsed = tagged.map((each) => ({
      words: each.map(({ word }) => word),
      noun: nounsOf(each).findLast((noun) => (counts[noun] ?? 0) >= MIN_TITLES_PER_NOUN),
    }));

    const byCategory = new Map<Category, Source<Category>[]>();
    for (const kind of Object.values(groupBy(parsed, ({ words, noun }) => noun ?? words.join('')))) {
      const category = drawCategory();
      const inCategory = byCategory.get(category) ?? [];
      byCategory.set(category, inCategory);
      // A rare kind has too few titles of its own to make many new ones.
      const partners = kind.length < MIN_TITLES_PER_NOUN ? inCategory : [];
      for (const { words, noun } of kind) {
        const head = noun === undefined ? words.length - 1 : words.lastIndexOf(noun);
        const source = { words, head, category, partners };
        this.sources.push(source);
        inCategory.push(source);
        if (partners !== inCategory) partners.push(source);
      }
    }
  }

  next(): { title: string; category: Category } {
    const { random } = this;
    const end = random.pick(this.sources);
    for (let tries = 0; ; tries++) {
      const start = random.pick(end.partners);
      const words = [
        ...start.words.slice(0, random.int(1, Math.max(1, start.head))),
        ...end.words.slice(random.int(Math.min(1, end.head), end.head)),
      ];
      const joined = Array.from(words.join('').replace(/\s+/g, ' '))
        .slice(0, MAX_TITLE_LENGTH)
        .join('')
        .trim();
      // When the combinations run out, a model number keeps the title distinct.
      const title = tries < TRIES ? joined : `${joined} M${random.int(1000, 999_999)}`;
      if (this.used.has(title)) continue;
      this.used.add(title);
      return { title, category: end.category };
    }
  }
}
