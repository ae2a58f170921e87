import type { BulkEdit } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';

interface BulkEditText {
  /** Such as "Lower prices by 10%". */
  nameOf: (edit: BulkEdit) => string;
  /** How many of its SKUs have each outcome. */
  countsOf: (edit: BulkEdit) => string;
}

export function useBulkEditText(): BulkEditText {
  const { t, n } = useI18n();
  return {
    nameOf: ({ field, pricePercent }) =>
      pricePercent === null
        ? t(`bulkEdits.titles.${field}`)
        : t(pricePercent < 0 ? 'bulkEdits.lowerBy' : 'bulkEdits.raiseBy', {
            percent: n(Math.abs(pricePercent)),
          }),
    countsOf: (edit) =>
      (['updated', 'pending', 'skipped', 'unchanged'] as const)
        .filter((outcome) => edit[outcome] > 0)
        .map((outcome) =>
          t(`bulkEdits.counts.${outcome === 'pending' && edit.state === 'stopped' ? 'left' : outcome}`, {
            count: n(edit[outcome]),
          }),
        )
        .join(' · ') || t('goods.noMatch'),
  };
}
