/** Finding documents that are a title and some prose, such as songs. */
import { analyseProse, proseKey } from '@huojia/search/text';
import { groupBy, sortBy, uniq } from 'es-toolkit';
import { scoreBm25 } from './bm25';
import type { RedisIndex } from './redis-index';
import { LENGTHS_PART } from './segment/format';
import type { IndexDocument } from './segment/segment-builder';
import type { LiveSegment } from './snapshot';
import { TopK } from './top';

const SHAPE = { k1: 1.2, b: 0.75 };
const TITLE_WEIGHT = 1.5;
/** Above what a query's words can earn, so that the title's holders are always among the candidates. */
const WHOLE_TITLE = 1e6;
const MAX_TITLE_KEY = 200;

export interface Texts {
  title: string;
  texts: readonly string[];
}

export interface Candidate {
  id: string;
  /** BM25. */
  score: number;
}

/** A title of signs alone has no key, and stands for itself. */
const titleKey = (title: string): string => (proseKey(title) || title.trim()).slice(0, MAX_TITLE_KEY);

export function toTextDocument(id: string, { title, texts }: Texts): IndexDocument {
  const own = analyseProse(title);
  // A title keeps its stop words: some are nothing else.
  const titleTerms = own.parts.concat(own.characters, own.words, own.stopWords);
  const { parts, characters, words } = analyseProse(texts.join('\n'));
  return {
    id,
    terms: { key: [titleKey(title)], title: titleTerms, text: titleTerms.concat(parts, characters, words) },
  };
}

/** The best by BM25 of the documents that hold every part of the query or, if none does, half of them. */
export async function findCandidates(
  index: RedisIndex,
  query: string,
  limit: number,
): Promise<{ total: number; candidates: Candidate[] }> {
  const { parts, words, stopWords } = analyseProse(query);
  const needed = uniq([parts, words, stopWords].find(({ length }) => length > 0) ?? []);
  const [terms, key] = [uniq([...needed, ...words]), titleKey(query)];
  if (key === '') return { total: 0, candidates: [] };

  return index.withSnapshot(async (snapshot) => {
    // The lengths serve the next query too. The postings are let go.
    await index.loadParts(snapshot.segments.map(({ segment }) => [segment, [LENGTHS_PART]]));
    const segments = snapshot.segments.map((live) => ({ ...live, segment: live.segment.shallowCopy() }));
    await index.loadParts(segments.map(({ segment }) => [segment, segment.partsForTerms([...terms, key])]));

    const tallies = tally(segments, needed, terms, key);
    const whole = bestOf(tallies, Math.max(1, needed.length), limit);
    const { total, best } =
      whole.total > 0 ? whole : bestOf(tallies, Math.max(1, Math.ceil(needed.length / 2)), limit);
    await index.loadParts(
      Object.values(groupBy(best, ({ segment }) => segment.id)).map((hits) => {
        const { segment } = hits[0] as Hit;
        return [segment, segment.partsForRecords(hits.map(({ number }) => number))];
      }),
    );
    const candidates = best.map(({ segment, number, score }) => ({
      id: segment.record(number)[0],
      score: score % WHOLE_TITLE,
    }));
    return { total, candidates };
  });
}

interface Tally extends LiveSegment {
  scores: Float64Array;
  /** How many of the needed terms each document holds. */
  held: Uint16Array;
}

type Hit = Pick<LiveSegment, 'segment'> & { number: number; score: number };

function tally(segments: LiveSegment[], needed: string[], terms: string[], key: string): Tally[] {
  const tallies = segments.map((live): Tally => {
    const { size } = live.segment.header;
    return { ...live, scores: new Float64Array(size), held: new Uint16Array(size) };
  });
  const add = (place: number, number: number, score: number, parts = 0): void => {
    const { scores, held } = tallies[place] as Tally;
    scores[number] = (scores[number] ?? 0) + score;
    held[number] = (held[number] ?? 0) + parts;
  };
  for (const term of terms) {
    const parts = Number(needed.includes(term));
    scoreBm25({ segments }, { field: 'text', term, weight: 1, ...SHAPE }, (place, number, score) =>
      add(place, number, score, parts),
    );
    scoreBm25({ segments }, { field: 'title', term, weight: TITLE_WEIGHT, ...SHAPE }, add);
  }
  segments.forEach(({ segment }, place) =>
    segment.postings('key', key)?.forEach((number) => add(place, number, WHOLE_TITLE, needed.length + 1)),
  );
  return tallies;
}

function bestOf(tallies: readonly Tally[], least: number, limit: number): { total: number; best: Hit[] } {
  const top = new TopK<Hit>(limit, (one, other) => other.score - one.score);
  let total = 0;
  for (const { segment, tombstones: dead, scores, held } of tallies) {
    for (let number = 0; number < held.length; number++) {
      if ((held[number] ?? 0) < least || dead[number]) continue;
      total++;
      top.offer({ segment, number, score: scores[number] ?? 0 });
    }
  }
  return { total, best: top.sorted() };
}

/**
 * The index keeps no positions, so the phrase is checked here, on the candidates' own texts. A title that is the query
 * comes first, then a text that holds it, each as typed before as folded. A higher rank raises the score past the lower.
 */
export function rankByPhrase<Found extends Candidate & Texts>(
  query: string,
  candidates: readonly Found[],
): (Found & { holdsPhrase: boolean })[] {
  const [typed, key] = [query.trim(), titleKey(query)];
  const rankOf = ({ title, texts }: Texts): number => {
    if (titleKey(title) === key) return title.trim() === typed ? 4 : 3;
    if ([title, ...texts].some((text) => text.includes(typed))) return 2;
    return Number([title, ...texts].some((text) => proseKey(text).includes(key)));
  };
  const step = Math.ceil(Math.max(1, ...candidates.map(({ score }) => score)));
  const ranked = candidates.map((found) => {
    const rank = rankOf(found);
    return { ...found, score: found.score + rank * step, holdsPhrase: rank > 0 };
  });
  return sortBy(ranked, [({ score }) => -score]);
}
