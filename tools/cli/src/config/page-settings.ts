import type { PageSettings } from '@huojia/contracts';
import { escape } from 'es-toolkit';
import type { StackSettings } from '../home/stack-settings';

const EMPTY_ELEMENT = '<meta name="huojia-settings" content="{}" />';
const DEFAULT_TITLE = '<title>货架</title>';
/** The cart page of gmall's Vue storefront. */
const GMALL_CART_PAGE = '/#/shopcart';

export function withPageSettings(html: string, stack: StackSettings): string {
  const settings: PageSettings = {
    name: stack.SHOP_NAME,
    currency: stack.SHOP_CURRENCY,
    hasOwnStorefront: stack.STOREFRONT_DIR !== undefined,
    usesLegacySignIn: stack.LEGACY_SIGN_IN,
    cart: cartOf(stack),
  };
  return html
    .replace(DEFAULT_TITLE, (title) =>
      stack.SHOP_NAME ? `<title>${escape(stack.SHOP_NAME)}</title>` : title,
    )
    .replace(
      EMPTY_ELEMENT,
      () => `<meta name="huojia-settings" content="${escape(JSON.stringify(settings))}" />`,
    );
}

function cartOf({
  CART_URL,
  CART_PAGE_URL,
  LEGACY_URL,
  STOREFRONT_DIR,
}: StackSettings): PageSettings['cart'] {
  if (CART_URL) return { kind: 'link', template: CART_URL };
  if (!LEGACY_URL) return undefined;
  return { kind: 'gmall', pageTemplate: CART_PAGE_URL ?? (STOREFRONT_DIR && GMALL_CART_PAGE) };
}
