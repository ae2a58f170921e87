import type { ProductTypeRef } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';

/** Returns a function that names a product type in the page's language. A type's id is its English label. */
export function useTypeLabel(): (type: ProductTypeRef) => string {
  const { locale } = useI18n();
  return ({ id, label }) => (locale.value === 'zh' ? label : id);
}
