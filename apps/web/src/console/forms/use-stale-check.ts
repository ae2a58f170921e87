import { useI18n } from 'vue-i18n';
import { mergeEdit, type EditVersions } from './merge-edit';
import { useConfirmSubmit } from './use-confirm-submit';
import { SubmissionRefused } from './use-form-submit';

const MAX_CONFLICTS_SHOWN = 8;

/** Each field's label, and its value in words if a phrase can say it. */
export type FieldSummaries<Fields> = Record<keyof Fields, [label: string, value?: string]>;

type StaleCheck = <Fields extends object>(
  versions: Omit<EditVersions<Fields>, 'current'> & { current: Fields | null | undefined },
  summarise: (current: Fields) => FieldSummaries<Fields>,
) => Promise<Fields>;

/**
 * Returns a function to await inside a submission, with the record freshly fetched. It resolves to the record to save,
 * which keeps what others have changed in other fields. It asks before it overwrites a change to the same field, and
 * refuses if the record has been deleted.
 */
export function useStaleCheck(): StaleCheck {
  const { t } = useI18n();
  const confirmSubmit = useConfirmSubmit();

  function describe([label, value]: [string, string?]): string {
    if (value === undefined) return t('forms.nowDifferent', { label });
    return value === '' ? t('forms.nowEmpty', { label }) : t('forms.nowIs', { label, value });
  }

  return async ({ original, edited, current }, summarise) => {
    if (!current) throw new SubmissionRefused(t('forms.deletedMeanwhile'));
    const { merged, conflicts } = mergeEdit({ original, edited, current });
    if (conflicts.length === 0) return merged;
    const summaries = summarise(current);
    const notShown = conflicts.length - MAX_CONFLICTS_SHOWN;
    await confirmSubmit(
      [
        ...conflicts.slice(0, MAX_CONFLICTS_SHOWN).map((field) => describe(summaries[field])),
        notShown > 0 && t('forms.moreConflicts', { count: notShown }),
        t('forms.overwriteNote'),
      ],
      { title: t('forms.staleTitle'), confirmLabel: t('forms.overwrite') },
    );
    return merged;
  };
}
