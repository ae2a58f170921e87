import { settings } from '@huojia/testkit/home';
import { createVerifier } from 'fast-jwt';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const OLD_ACCOUNT = { phone: '13700000000', password: '111111' };
/** A Java Long that a double would round. */
export const OLD_SHOPPER_ID = '1523456789012345679';

/**
 * Stands in for a gmall shop's sign-in, cart and payment. Like gmall, it ties a token to the address that signed in,
 * and its cart asks the product service for the price.
 */
export async function startOldShop() {
  const shop = { requests: [], cart: [], addressByToken: new Map(), innerUrl: '', paymentsKey: '' };

  async function route({ method, url, headers }, body) {
    const address = headers['x-forwarded-for'];
    const isSignedIn =
      shop.addressByToken.has(headers.token) && shop.addressByToken.get(headers.token) === address;
    if (url === '/api/user/passport/login') {
      if (JSON.parse(body).password !== OLD_ACCOUNT.password)
        return { code: 201, message: '用户名或密码错误' };
      const token = randomUUID().replaceAll('-', '');
      shop.addressByToken.set(token, address);
      return { data: { token } };
    }
    if (url === '/api/user/passport/auth/getUserInfo') {
      if (!isSignedIn) return { code: shop.addressByToken.has(headers.token) ? 209 : 208 };
      return `{"code":200,"ok":true,"data":{"id":${OLD_SHOPPER_ID},"loginName":"${OLD_ACCOUNT.phone}","nickName":"老顾客"}}`;
    }
    const [, skuId, quantity] = /^\/api\/cart\/addToCart\/(\d+)\/(\d+)$/.exec(url) ?? [];
    if (skuId && method === 'POST') {
      const price = await (await fetch(`${shop.innerUrl}/api/product/inner/getSkuPrice/${skuId}`)).json();
      shop.cart.push({
        owner: isSignedIn ? OLD_SHOPPER_ID : headers.usertempid,
        skuId: Number(skuId),
        quantity: Number(quantity),
        price,
      });
      return {};
    }
    if (url.startsWith('/api/payment/flashSale?')) {
      const verify = createVerifier({
        key: settings.PAYMENT_SECRET,
        algorithms: ['HS256'],
        allowedAud: 'payment',
      });
      const order = verify(new URLSearchParams(url.split('?')[1]).get('ref'));
      await fetch(`${settings.HUOJIA_URL}/admin/activity/orders/${order.orderId}/paid`, {
        method: 'POST',
        headers: { token: shop.paymentsKey },
      });
      return { data: order };
    }
    return { code: 404 };
  }

  const server = createServer(async (request, response) => {
    shop.requests.push({ url: request.url, headers: request.headers });
    const result = await route(request, await text(request)).catch((error) => ({
      code: 201,
      message: error.message,
    }));
    response.setHeader('content-type', 'application/json');
    response.end(
      typeof result === 'string'
        ? result
        : JSON.stringify({ code: 200, data: null, ok: !result.code, ...result }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(shop, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}
