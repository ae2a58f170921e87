import { computed, type ComputedRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { pageSettings } from './page-settings';

export function useShopName(): ComputedRef<string> {
  const { t } = useI18n();
  return computed(() => pageSettings.name ?? t('layout.name'));
}
