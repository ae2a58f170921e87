import { ElMessageBox } from 'element-plus';
import { onUnmounted } from 'vue';
import { useI18n } from 'vue-i18n';
import { onBeforeRouteLeave, onBeforeRouteUpdate, type RouteLocationNormalized } from 'vue-router';
import { session } from '../session/session';

/** Asks before the user leaves the page or closes the tab, whenever `atStake` says what would be lost. */
export function useLeaveWarning(atStake: () => string | undefined): void {
  const { t } = useI18n();

  async function mayLeave(to: RouteLocationNormalized, from: RouteLocationNormalized): Promise<boolean> {
    const warning = atStake();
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
  onBeforeRouteLeave(mayLeave);
  onBeforeRouteUpdate(mayLeave);

  function holdTab(event: BeforeUnloadEvent): void {
    if (atStake()) event.preventDefault();
  }
  addEventListener('beforeunload', holdTab);
  onUnmounted(() => removeEventListener('beforeunload', holdTab));
}
