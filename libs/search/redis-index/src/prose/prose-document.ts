import { analyseProse, proseKey } from '@huojia/search/text';
import type { IndexDocument } from '../segment/segment-builder';

const MAX_TITLE_KEY_LENGTH = 200;

/** A title with long texts, such as a song and its lyrics. */
export interface Prose {
  title: string;
  texts: readonly string[];
}

/** The keyword that matches a whole title. A title of only punctuation normalises to nothing, so it is its own key. */
export function titleKey(title: string): string {
  return (proseKey(title) || title.trim()).slice(0, MAX_TITLE_KEY_LENGTH);
}

/** Indexes three fields: `key` is the whole title, `title` has its terms, and `text` has the terms of everything. */
export function toProseDocument(id: string, { title, texts }: Prose): IndexDocument {
  const ofTitle = analyseProse(title);
  // A title keeps its stop words, because some titles consist of nothing else.
  const titleTerms = ofTitle.required.concat(ofTitle.unigrams, ofTitle.optional, ofTitle.stopWords);
  const { required, unigrams, optional } = analyseProse(texts.join('\n'));
  return {
    id,
    terms: {
      key: [titleKey(title)],
      title: titleTerms,
      text: titleTerms.concat(required, unigrams, optional),
    },
  };
}
