import { onUnmounted } from 'vue';
import { useI18n } from 'vue-i18n';
import { onBeforeRouteLeave, onBeforeRouteUpdate, type RouteLocationNormalized } from 'vue-router';
import { useConfirm } from '../feedback/use-confirm';
import { session } from '../session/session';
import { trackUnsavedWork, unsavedWorkWarnings, type GetWarning } from '../session/unsaved-work';

/** A page can have several unsaved forms, and one answer is for all of them. */
const confirmedTargets = new WeakSet<RouteLocationNormalized>();

/**
 * Asks for confirmation before the user leaves the page, signs out or closes the tab, whenever `getWarning` returns a
 * message. A change of the query string counts as leaving, unless the form stays on the page through it.
 */
export function useLeaveWarning(getWarning: GetWarning, { survivesQueryChange = false } = {}): void {
  const { t } = useI18n();
  const confirm = useConfirm();
  trackUnsavedWork(getWarning);

  async function confirmLeave(to: RouteLocationNormalized, from: RouteLocationNormalized): Promise<boolean> {
    if (!getWarning() || !session.value || to.fullPath === from.fullPath || confirmedTargets.has(to))
      return true;
    const isConfirmed = await confirm({
      title: t('forms.leaveTitle'),
      lines: unsavedWorkWarnings(),
      confirmLabel: t('forms.leave'),
      cancelLabel: t('forms.stay'),
    });
    if (isConfirmed) confirmedTargets.add(to);
    return isConfirmed;
  }
  onBeforeRouteLeave(confirmLeave);
  if (!survivesQueryChange) onBeforeRouteUpdate(confirmLeave);

  function onBeforeUnload(event: BeforeUnloadEvent): void {
    if (getWarning()) event.preventDefault();
  }
  addEventListener('beforeunload', onBeforeUnload);
  onUnmounted(() => removeEventListener('beforeunload', onBeforeUnload));
}
