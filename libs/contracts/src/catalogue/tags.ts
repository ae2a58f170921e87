import { uniqBy } from 'es-toolkit';
import type { z } from 'zod';
import { list, text } from '../http/lenient';
import { toCellText } from './export-stamp';

export const MAX_TAG_LENGTH = 100;

export const Tag = text(MAX_TAG_LENGTH);

/** Tags that differ only in case or width are one tag. */
export const tagKeyOf = (tag: string): string => tag.normalize('NFKC').toLowerCase();

export const MAX_TAGS_PER_SKU = 250;

/** Puts each tag on one line, and keeps the first spelling of each. */
export const normalizeTags = (tags: readonly string[]): string[] =>
  uniqBy(tags.map(toCellText).filter(Boolean), tagKeyOf);

export const Tags: z.ZodType<string[]> = list(Tag, MAX_TAGS_PER_SKU).transform(normalizeTags);
