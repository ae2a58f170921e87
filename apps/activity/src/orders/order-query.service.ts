import {
  Rejection,
  type OwnOrder,
  type OwnOrdersQuery,
  type SaleOrder,
  type StaffOrder,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { OrderIdSigner, parseOrderId } from '../reservations/order-ids';
import { epochOf } from '../reservations/reservation';
import { ReservationStore } from '../reservations/reservation-store';
import { SalesRepository } from '../sales/sales.repository';
import { toSaleOrder } from './order-response';
import { OrdersRepository } from './orders.repository';
import { PaymentLinks } from './payment-links';

/** This is short, so that the request still has time to read MySQL when Redis is frozen. */
const REDIS_TIMEOUT_MS = 400;

/** Another shopper's order gets the same response as a missing one, so that the response reveals nothing about it. */
const NO_SUCH_ORDER = new Rejection(problem('order.notFound', {}, 'id'));

type OrderWithoutGoods = Omit<OwnOrder, 'skuId' | 'skuName' | 'image'>;

/** Reads orders for shoppers and staff, including queued orders, which have no row in MySQL yet. */
@Injectable()
export class OrderQueryService {
  constructor(
    private readonly orders: OrdersRepository,
    private readonly sales: SalesRepository,
    private readonly reservations: ReservationStore,
    private readonly orderIds: OrderIdSigner,
    private readonly paymentLinks: PaymentLinks,
  ) {}

  async getForShopper(orderId: string, shopperId: string): Promise<SaleOrder | Rejection> {
    const parsed = parseOrderId(orderId);
    if (!parsed) return NO_SUCH_ORDER;
    const { saleId, reservationId } = parsed;
    // The epoch is read before the order. If it has moved past the order's epoch, a missing order will never be stored.
    const sale = await this.sales.findEpochAndSku(saleId);
    const stored = await this.orders.findById(orderId);
    if (!sale || (stored && stored.shopperId !== shopperId)) return NO_SUCH_ORDER;
    if (stored) {
      const order = toSaleOrder(stored);
      return { ...order, payUrl: this.paymentLinks.urlFor(order, shopperId, sale.skuId) };
    }
    if (this.orderIds.sign(saleId, reservationId, shopperId) !== orderId) return NO_SUCH_ORDER;
    return { orderId, saleId, state: sale.epoch === epochOf(reservationId) ? 'queued' : 'failed' };
  }

  /** Lists a page, newest first. The first page for one sale begins with the shopper's queued order, if there is one. */
  async listForShopper(shopperId: string, { saleId, before }: OwnOrdersQuery): Promise<OwnOrder[]> {
    // Redis is read before MySQL, so that an order which is stored meanwhile is found in at least one of them.
    const reservedId =
      saleId === undefined || before ? undefined : await this.findReservedOrderId(saleId, shopperId);
    const stored = await this.orders.listByShopper(shopperId, saleId, before);
    const orders: OrderWithoutGoods[] = stored.map((order) => ({
      ...toSaleOrder(order),
      createTime: order.createTime.toISOString(),
    }));
    if (reservedId && !orders.some(({ orderId }) => orderId === reservedId)) {
      const queued = await this.getForShopper(reservedId, shopperId);
      if (!(queued instanceof Rejection)) orders.unshift(queued);
    }
    return (await this.addGoods(orders)).map((order) => ({
      ...order,
      payUrl: this.paymentLinks.urlFor(order, shopperId, order.skuId),
    }));
  }

  async listForStaff(saleId: number, before?: string): Promise<StaffOrder[]> {
    const orders = await this.orders.listBySale(saleId, before);
    return orders.map((order) => ({
      ...toSaleOrder(order),
      shopperId: order.shopperId,
      address: order.address,
      createTime: order.createTime.toISOString(),
    }));
  }

  private async findReservedOrderId(saleId: number, shopperId: string): Promise<string | undefined> {
    const reservationId = await withDeadline(REDIS_TIMEOUT_MS, () =>
      this.reservations.findReservationId(saleId, shopperId),
    ).catch(ignoreOutage);
    return reservationId && this.orderIds.sign(saleId, reservationId, shopperId);
  }

  private async addGoods(orders: readonly OrderWithoutGoods[]): Promise<OwnOrder[]> {
    if (orders.length === 0) return [];
    const sales = await this.sales.findByIds(uniq(orders.map(({ saleId }) => saleId)));
    const goodsBySaleId = new Map(
      sales.map(({ id, skuId, skuName, image }) => [id, { skuId, skuName, image }]),
    );
    return orders.flatMap((order) => {
      const goods = goodsBySaleId.get(order.saleId);
      return goods ? [{ ...order, ...goods }] : [];
    });
  }
}
