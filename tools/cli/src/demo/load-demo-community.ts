import { PostPage, Sale, SearchResult, Sku } from '@huojia/contracts';
import { z } from 'zod';
import { GatewayClient } from '../api/gateway-client';
import { CommandError } from '../command-error';
import { requireSetting } from '../home/generate-settings';
import type { Settings } from '../home/home';

export const DEMO_PHONES = ['10000000001', '10000000002', '10000000003'] as const;

const SHOPPER_POSTS = [
  '用了一个月，比预想的顺手。',
  '这几样放在一起刚刚好。 These go well together.',
  '等了很久的补货，终于到了。',
  '送人挺合适，包装很结实。',
];
const BRAND_POST = '本周新到，欢迎来看看。 New this week.';
const SALE_DAYS = 30;
const SALE_UNITS = 20;

/**
 * Creates demo shoppers, their posts, a few brand posts and a flash sale. Each shopper follows those brands and the
 * shoppers created earlier. It is idempotent.
 */
export async function loadDemoCommunity(staff: GatewayClient, settings: Settings): Promise<void> {
  const post = <T>(gateway: GatewayClient, path: string, body: object, schema: z.ZodType<T>): Promise<T> =>
    gateway.post(path, JSON.stringify(body), schema);
  const search = { order: '5:desc', groupBy: 'spu', inStock: true, pageSize: 30, analytics: false };
  const { goodsList } = await post(staff, '/api/list', search, SearchResult);
  const hasPosts = async (authorId: string): Promise<boolean> =>
    (await staff.get(`/api/user/posts?authorId=${authorId}`, PostPage)).posts.length > 0;

  const authorIds: string[] = [];
  for (const { id, tmId } of goodsList.slice(0, 3)) {
    if (tmId === null) continue;
    authorIds.push(`brand:${tmId}`);
    if (!(await hasPosts(`brand:${tmId}`)))
      await post(staff, '/admin/user/posts', { tmId, text: BRAND_POST, skuIds: [id] }, z.unknown());
  }

  const password = requireSetting(settings, 'DEMO_SHOPPER_PASSWORD');
  for (const [index, phone] of DEMO_PHONES.entries()) {
    await post(
      staff,
      '/admin/user/shoppers',
      { phone, password, nickName: `示例顾客 ${index + 1}` },
      z.unknown(),
    ).catch((error: unknown) => {
      // The shopper may exist from an interrupted first start. Any other cause makes the sign-in below fail.
      if (!(error instanceof CommandError)) throw error;
    });
    const { token } = await post(
      staff,
      '/api/user/passport/login',
      { phone, password },
      z.object({ token: z.string() }),
    );
    const shopper = new GatewayClient(settings.HUOJIA_URL, staff.signal, { token });
    const { id } = await shopper.get('/api/user/passport/auth/getUserInfo', z.object({ id: z.string() }));
    for (const authorId of authorIds) await shopper.put(`/api/user/auth/follows/${authorId}`);
    authorIds.push(id);
    for (const [postIndex, text] of (await hasPosts(id)) ? [] : SHOPPER_POSTS.entries()) {
      const skuIds = goodsList
        .slice(index * 9 + postIndex * 2)
        .slice(0, 1 + (postIndex % 3))
        .map((goods) => goods.id);
      await post(shopper, '/api/user/auth/posts', { text, skuIds }, z.unknown());
    }
  }

  if ((await staff.get('/admin/activity/sales', Sale.array())).length > 0) return;
  for (const { id, price } of goodsList) {
    // The sale takes its units from the stock, and the goods should not look sold out afterwards.
    const { stock } = await staff.get(`/admin/product/getSkuInfo/${id}`, Sku.pick({ stock: true }));
    if (stock !== null && stock <= SALE_UNITS) continue;
    const sale = {
      skuId: id,
      price: Math.ceil(price / 2),
      stock: SALE_UNITS,
      startTime: Date.now(),
      endTime: Date.now() + SALE_DAYS * 86_400_000,
    };
    await post(staff, '/admin/activity/sales', sale, z.unknown());
    return;
  }
}
