import { useI18n } from 'vue-i18n';
import { formatShortPrice } from '../../goods/format-price';
import type { Bounds } from '../search/range-bounds';
import type { Filters } from '../search/search-state';

/** Returns a function that describes a range, or returns undefined for one with no bounds. */
export function useRangeText(): (bounds: Bounds, format: (bound: number) => string) => string | undefined {
  const { t } = useI18n();
  return (bounds, format) => {
    const [min, max] = [bounds.min, bounds.max].map((bound) =>
      bound === undefined ? undefined : format(bound),
    );
    if (min && max) return `${min} – ${max}`;
    return min ? t('chips.from', { min }) : max && t('chips.upTo', { max });
  };
}

export function usePriceText(): (range: Pick<Filters, 'priceMin' | 'priceMax'>) => string | undefined {
  const rangeText = useRangeText();
  return ({ priceMin, priceMax }) => rangeText({ min: priceMin, max: priceMax }, formatShortPrice);
}
