import { ElMessageBox } from 'element-plus';
import { onUnmounted } from 'vue';
import { useI18n } from 'vue-i18n';
import { onBeforeRouteLeave, onBeforeRouteUpdate, type RouteLocationNormalized } from 'vue-router';
import { session } from '../session/session';

/** Asks for confirmation before the user leaves the page or closes the tab, whenever `getWarning` returns a message. */
export function useLeaveWarning(getWarning: () => string | undefined): void {
  const { t } = useI18n();

  async function confirmLeave(to: RouteLocationNormalized, from: RouteLocationNormalized): Promise<boolean> {
    const warning = getWarning();
    if (!warning || !session.value || to.fullPath === from.fullPath) return true;
    return ElMessageBox.confirm(warning, t('forms.leaveTitle'), {
      confirmButtonText: t('forms.leave'),
      cancelButtonText: t('forms.stay'),
      showClose: false,
    }).then(
      () => true,
      () => false,
    );
  }
  onBeforeRouteLeave(confirmLeave);
  onBeforeRouteUpdate(confirmLeave);

  function onBeforeUnload(event: BeforeUnloadEvent): void {
    if (getWarning()) event.preventDefault();
  }
  addEventListener('beforeunload', onBeforeUnload);
  onUnmounted(() => removeEventListener('beforeunload', onBeforeUnload));
}
