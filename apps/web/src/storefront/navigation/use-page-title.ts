import { watchEffect } from 'vue';
import { useShopName } from '../../settings/use-shop-name';

export function usePageTitle(title: () => string): void {
  const shopName = useShopName();
  watchEffect(() => (document.title = `${title()} - ${shopName.value}`));
}
