import type { Author } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { isBrand } from '../../posts/is-brand';

/** Never the id in place of a name: at a shop with its own login, that may be a phone number. */
export function useAuthorName(): (author: Author) => string {
  const { t } = useI18n();
  return (author) => author.authorName ?? t(isBrand(author) ? 'feed.someBrand' : 'feed.someone');
}
