import { useI18n } from 'vue-i18n';

/** Returns a function that words who made a change, from the API's `staff:USERNAME`, `key:NAME` and the like. */
export function useActorLabel(): (actor: string) => string {
  const { t } = useI18n();
  return (actor) => {
    const [, kind, name = ''] = /^(staff|key|sale):(.*)$/s.exec(actor) ?? [];
    if (kind === 'staff') return name;
    if (kind === 'key') return t('history.key', { name });
    if (kind === 'sale') return t('history.sale', { id: name });
    return t(actor === 'upgrade' ? 'history.upgrade' : 'history.service');
  };
}
