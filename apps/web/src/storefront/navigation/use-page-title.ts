import { watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';

export function usePageTitle(title: () => string): void {
  const { t } = useI18n();
  watchEffect(() => (document.title = `${title()} - ${t('layout.name')}`));
}
