import { text } from '../http/lenient';

export const MAX_TAG_LENGTH = 100;

export const Tag = text(MAX_TAG_LENGTH);

/** Tags that differ only in case or width are one tag. */
export const tagKeyOf = (tag: string): string => tag.normalize('NFKC').toLowerCase();
