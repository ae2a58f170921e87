import type { Author } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';

/**
 * Returns a function that formats an author's display name. It never falls back to the id, which may be a phone number
 * in a shop with its own login.
 */
export function useAuthorName(): (author: Author) => string {
  const { t } = useI18n();
  return (author) => author.authorName ?? t(isBrand(author) ? 'feed.someBrand' : 'feed.someone');
}
