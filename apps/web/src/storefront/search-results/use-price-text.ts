import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import type { Filters } from '../search/search-state';

/** Returns a function that describes a price range, or returns undefined for one with no bounds. */
export function usePriceText(): (range: Pick<Filters, 'priceMin' | 'priceMax'>) => string | undefined {
  const { t } = useI18n();
  return ({ priceMin, priceMax }) => {
    const [min, max] = [priceMin, priceMax].map((bound) =>
      bound === undefined ? undefined : formatPrice(bound).replace(/\.00$/, ''),
    );
    if (min && max) return `${min} – ${max}`;
    return min ? t('chips.from', { min }) : max && t('chips.upTo', { max });
  };
}
