import { expandUrlTemplate, type SkuId } from '@huojia/contracts';
import { request } from '../../api/client';
import { pageSettings } from '../../settings/page-settings';
import { shopper } from '../account/session';
import { getVisitorId } from '../search/visitor-id';

/** The gateway passes this to the old shop, whose cart belongs to the token, or else to the visitor's id. */
export async function addToGmallCart(skuId: SkuId, quantity: number): Promise<void> {
  const token = pageSettings.usesLegacySignIn ? shopper.value?.token : undefined;
  const headers = { userTempId: getVisitorId(), ...(token && { token }) };
  await request(`/api/cart/addToCart/${skuId}/${quantity}`, { body: {}, headers });
}

export function gmallCartPage(): string | undefined {
  const template = pageSettings.cart?.kind === 'gmall' ? pageSettings.cart.pageTemplate : undefined;
  return template && expandUrlTemplate(template, { userTempId: getVisitorId() });
}
