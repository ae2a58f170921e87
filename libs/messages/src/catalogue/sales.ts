import { wording } from '../wording';

interface Sku {
  skuId: number;
  skuName: string;
}

/** Flash sales, their orders and the blocklist. */
export const sales = {
  'sale.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no sale ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的秒杀，请刷新页面后重试`,
  }),
  'sale.endsBeforeStart': wording({ en: () => 'must be after startTime', zh: () => '必须晚于开始时间' }),
  'sale.endHasPassed': wording({ en: () => 'has passed', zh: () => '已经过去了，请选择将来的时间' }),
  'sale.alreadyStopped': wording<Sku>({
    en: ({ skuName }) => `the sale has been stopped. Create a new one for “${skuName}”`,
    zh: ({ skuName }) => `“${skuName}”的秒杀已停止，不能再修改。请新建一场秒杀`,
  }),
  'sale.alreadyStarted': wording<Sku>({
    en: () => 'the sale has started, so it can only be stopped',
    zh: ({ skuName }) => `“${skuName}”的秒杀已经开始，不能再修改。如需调整，请先停止，再新建一场`,
  }),
  'sale.skuNotFound': wording<{ skuId: number }>({
    en: ({ skuId }) => `there is no SKU ${skuId}`,
    zh: ({ skuId }) => `找不到编号为 ${skuId} 的商品，可能已被删除。请重新选择`,
  }),
  'sale.skuOffSale': wording<Sku>({
    en: ({ skuId, skuName }) => `SKU ${skuId} is not on sale. Put “${skuName}” on sale first`,
    zh: ({ skuName }) => `“${skuName}”没有上架。请先上架，再安排秒杀`,
  }),
  'sale.notEnoughStock': wording<Sku & { available: number }>({
    en: ({ skuName, available }) =>
      `must be at most ${available}, which is all that “${skuName}” has in stock for this sale`,
    zh: ({ skuName, available }) =>
      `“${skuName}”只有 ${available} 件可用于这场秒杀。请减少数量，或先补充商品库存`,
  }),

  // An attempt to buy reads nothing but Redis, so these cannot name the goods.
  'buy.queued': wording({ en: () => 'Queued', zh: () => '正在排队下单，请稍候' }),
  'buy.alreadyOrdered': wording({
    en: () => 'You already have an order in this sale',
    zh: () => '你在这场秒杀中已有订单，每人限购一件',
  }),
  'buy.notStarted': wording({
    en: () => 'The sale has not started',
    zh: () => '秒杀还没开始，请等倒计时结束',
  }),
  'buy.ended': wording({ en: () => 'The sale has ended', zh: () => '这场秒杀已经结束，看看其他场次吧' }),
  'buy.withdrawn': wording({
    en: () => 'The goods have been taken off the shelf',
    zh: () => '商品已下架。重新上架后秒杀会继续',
  }),
  'buy.soldOut': wording({
    en: () => 'The sale is sold out',
    zh: () => '已经抢光了。未付款的订单取消后，名额会重新放出',
  }),
  'buy.blocked': wording({
    en: () => 'This address may not take part in sales',
    zh: () => '当前网络不能参加秒杀。如有疑问，请联系商家',
  }),
  'buy.tooManyAttempts': wording({
    en: () => 'Too many attempts; wait a moment',
    zh: () => '操作太频繁，请稍等片刻再试',
  }),
  'buy.outcomeUnknown': wording({
    en: () =>
      'The outcome is unknown: your order may have been placed. Send the attempt again to find out. It never makes a second order',
    zh: () => '服务正忙，还不确定是否抢到。请再试一次，不会重复下单',
  }),

  'order.notFound': wording({
    en: () => "there is no such order, or it is another shopper's",
    zh: () => '找不到这个订单。请核对订单号，并确认登录的是下单时的账号',
  }),
  'order.notPlaced': wording<{ orderId: string }>({
    en: () => 'no such order has been placed',
    zh: ({ orderId }) => `订单“${orderId}”不存在，或还在排队。请核对订单号`,
  }),
  'order.refundNeeded': wording<{ orderId: string; state: 'cancelled' | 'failed' }>({
    en: ({ state }) => `the order is ${state} and holds no unit. Refund the payment`,
    zh: ({ orderId, state }) =>
      `订单“${orderId}”${state === 'cancelled' ? '已取消' : '下单失败'}，没有保留商品。请给顾客退款`,
  }),
  'order.stillQueued': wording({
    en: () => 'the order is still queued. Cancel it once it is placed',
    zh: () => '订单还在排队，请等下单成功后再取消',
  }),
  'order.alreadyPaid': wording({
    en: () => 'the order is paid, so it cannot be cancelled here',
    zh: () => '订单已付款，不能在这里取消。如需退款，请联系商家',
  }),

  'blocklist.badAddress': wording({
    en: () => 'must be an IP address, or a range such as 203.0.113.0/24',
    zh: () => '请填写一个 IP 地址，或 203.0.113.0/24 这样的网段',
  }),
  'blocklist.alreadyBlocked': wording<{ address: string }>({
    en: ({ address }) => `${address} is blocked already`,
    zh: ({ address }) => `“${address}”已经在黑名单里，不用重复添加`,
  }),
  'blocklist.full': wording<{ max: number }>({
    en: ({ max }) => `the list has ${max} entries, the most allowed. Block a range in place of its addresses`,
    zh: ({ max }) => `黑名单已达 ${max} 条的上限。请删除一些，或用一个网段代替其中的多个地址`,
  }),
  'blocklist.notFound': wording<{ id: number }>({
    en: ({ id }) => `the blocklist has no entry ${id}`,
    zh: () => '黑名单里没有这条记录，可能已被移除。请刷新页面',
  }),

  'itemPage.notOnSale': wording<{ skuId: number }>({
    en: ({ skuId }) => `there is no SKU ${skuId} on sale`,
    zh: ({ skuId }) => `编号为 ${skuId} 的商品不存在或已下架，请看看其他商品`,
  }),
};
