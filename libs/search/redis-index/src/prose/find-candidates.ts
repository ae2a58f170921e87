import { analyseProse } from '@huojia/search/text';
import { groupBy, uniq } from 'es-toolkit';
import { Bm25Scorer } from '../scoring/bm25';
import { TopK } from '../scoring/top-k';
import { LENGTHS_PART } from '../segment/format';
import type { Segment } from '../segment/segment';
import type { RedisIndex } from '../store/redis-index';
import type { LiveSegment } from '../store/snapshot';
import { titleKey } from './prose-document';

const BM25_PARAMETERS = { k1: 1.2, b: 0.75 };
const TITLE_WEIGHT = 1.5;
/** This exceeds any BM25 score, so a document whose title is the query is always among the candidates. */
const EXACT_TITLE_BONUS = 1e6;

export interface Candidate {
  id: string;
  /** The BM25 score. */
  score: number;
}

interface ProseQuery {
  required: string[];
  /** The required terms and the optional ones. */
  scored: string[];
  titleKey: string;
}

/** The accumulators of a term-at-a-time search over one segment, indexed by document number. */
interface ScoredSegment extends LiveSegment {
  scores: Float64Array;
  /** How many of the required terms each document contains. */
  matchCounts: Uint16Array;
}

interface Hit {
  segment: Segment;
  doc: number;
  score: number;
}

/**
 * The first phase of a prose search: the top documents by BM25 that contain every required term of the query or, if
 * there are none, half of them. `rankByPhrase` is the second phase.
 */
export async function findCandidates(
  index: RedisIndex,
  text: string,
  limit: number,
): Promise<{ total: number; candidates: Candidate[] }> {
  const query = parseProseQuery(text);
  if (query.titleKey === '') return { total: 0, candidates: [] };

  return index.withSnapshot(async (snapshot) => {
    // Field lengths stay cached for later queries. Postings are loaded into copies, so that they are freed afterwards.
    await index.loadParts(snapshot.segments.map(({ segment }) => [segment, [LENGTHS_PART]]));
    const segments = snapshot.segments.map((live) => ({ ...live, segment: live.segment.shallowCopy() }));
    const terms = [...query.scored, query.titleKey];
    await index.loadParts(segments.map(({ segment }) => [segment, segment.partsForTerms(terms)]));

    const scored = scoreSegments(segments, query);
    const withAllTerms = collectTopHits(scored, query.required.length, limit);
    const { total, hits } =
      withAllTerms.total > 0
        ? withAllTerms
        : collectTopHits(scored, Math.ceil(query.required.length / 2), limit);
    await loadRecords(index, hits);
    const candidates = hits.map(({ segment, doc, score }) => ({
      id: segment.record(doc)[0],
      // The remainder is the BM25 score without the bonus.
      score: score % EXACT_TITLE_BONUS,
    }));
    return { total, candidates };
  });
}

function parseProseQuery(text: string): ProseQuery {
  const terms = analyseProse(text);
  // A query of only stop words, such as "it is", must still require something.
  const required = uniq(
    [terms.required, terms.optional, terms.stopWords].find(({ length }) => length > 0) ?? [],
  );
  return { required, scored: uniq([...required, ...terms.optional]), titleKey: titleKey(text) };
}

function scoreSegments(segments: LiveSegment[], query: ProseQuery): ScoredSegment[] {
  const scored = segments.map((live): ScoredSegment => {
    const { size } = live.segment.header;
    return { ...live, scores: new Float64Array(size), matchCounts: new Uint16Array(size) };
  });
  const accumulate = (segmentIndex: number, doc: number, score: number, matches = 0): void => {
    const { scores, matchCounts } = scored[segmentIndex] as ScoredSegment;
    scores[doc] = (scores[doc] ?? 0) + score;
    matchCounts[doc] = (matchCounts[doc] ?? 0) + matches;
  };
  for (const term of query.scored) {
    const matches = Number(query.required.includes(term));
    new Bm25Scorer(segments, { field: 'text', term, weight: 1, ...BM25_PARAMETERS }).forEach(
      (segmentIndex, doc, score) => accumulate(segmentIndex, doc, score, matches),
    );
    new Bm25Scorer(segments, { field: 'title', term, weight: TITLE_WEIGHT, ...BM25_PARAMETERS }).forEach(
      accumulate,
    );
  }
  // An exact title matches even if it has none of the required terms.
  const enoughMatches = query.required.length + 1;
  segments.forEach(({ segment }, segmentIndex) =>
    segment
      .postings('key', query.titleKey)
      ?.forEach((doc) => accumulate(segmentIndex, doc, EXACT_TITLE_BONUS, enoughMatches)),
  );
  return scored;
}

function collectTopHits(
  segments: readonly ScoredSegment[],
  minimumShouldMatch: number,
  limit: number,
): { total: number; hits: Hit[] } {
  const minMatches = Math.max(1, minimumShouldMatch);
  const top = new TopK<Hit>(limit, (a, b) => b.score - a.score);
  let total = 0;
  for (const { segment, tombstones, scores, matchCounts } of segments) {
    for (let doc = 0; doc < matchCounts.length; doc++) {
      if ((matchCounts[doc] ?? 0) < minMatches || tombstones[doc]) continue;
      total++;
      top.offer({ segment, doc, score: scores[doc] ?? 0 });
    }
  }
  return { total, hits: top.sorted() };
}

function loadRecords(index: RedisIndex, hits: readonly Hit[]): Promise<void> {
  const hitsBySegment = Object.values(groupBy(hits, ({ segment }) => segment.id));
  return index.loadParts(
    hitsBySegment.map((group) => {
      const { segment } = group[0] as Hit;
      return [segment, segment.partsForRecords(group.map(({ doc }) => doc))];
    }),
  );
}
