import type { z } from 'zod';
import { issue } from './issues';
import { text } from './lenient';

/** Browsers read a backslash as a slash and skip control characters, so either could turn a path into another site. */
const LINK = /^(?:\/(?!\/)|https?:\/\/[^/\s])[^\\\p{Cc}]*$/iu;

/** An address that is safe to put in a page's `href` or `src`. */
export const link: z.ZodType<string> = text(2000).refine(
  (value) => LINK.test(value) && URL.canParse(value, 'http://shop.invalid'),
  issue('link.unsafe', {}),
);
