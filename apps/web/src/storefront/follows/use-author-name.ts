import type { Author } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';

/**
 * Returns a function that formats an author's display name. It never falls back to the author's id, because that may be
 * a phone number if the shop uses its own sign-in system.
 */
export function useAuthorName(): (author: Author) => string {
  const { t } = useI18n();
  return (author) => author.authorName ?? t(isBrand(author) ? 'feed.someBrand' : 'feed.someone');
}
