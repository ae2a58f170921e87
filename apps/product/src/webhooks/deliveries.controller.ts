import { Delivery, DeliveryQuery, lenient, OrderEvents, toResult, type Result } from '@huojia/contracts';
import { ForServices, ForStaff } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { LONG_REQUEST_MS } from '../settings';
import { DeliveriesService } from './deliveries.service';

const WEBHOOK = 'admin/product/webhooks/:id';

@Controller()
export class DeliveriesController {
  constructor(private readonly deliveries: DeliveriesService) {}

  @Get(`${WEBHOOK}/deliveries`)
  @ForStaff('admin')
  @Endpoint("A webhook's delivery log, newest first", { data: Delivery.array() })
  async list(
    @ValidParam('id', lenient.id) id: number,
    @ValidQuery(DeliveryQuery) query: DeliveryQuery,
  ): Promise<Result<Delivery[]>> {
    return toResult(await this.deliveries.list(id, query));
  }

  @Post(`${WEBHOOK}/deliveries/:deliveryId/replay`)
  @ForStaff('admin')
  @Endpoint('Sends one delivery again, with the same `webhook-id`', { data: z.null() })
  async replay(
    @ValidParam('id', lenient.id) id: number,
    @ValidParam('deliveryId', lenient.id) deliveryId: number,
  ): Promise<Result<null>> {
    return toResult(await this.deliveries.replay(id, deliveryId));
  }

  @Post(`${WEBHOOK}/replay`)
  @ForStaff('admin')
  @Endpoint('Sends now every delivery that has failed or waits for a retry', {
    data: z.object({ replayed: z.int() }),
  })
  async replayUndelivered(@ValidParam('id', lenient.id) id: number): Promise<Result<{ replayed: number }>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.deliveries.replayUndelivered(id)));
  }

  @Post(`${WEBHOOK}/test`)
  @ForStaff('admin')
  @Endpoint('Sends the event `webhook.test`', { data: z.null() })
  async sendTest(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.deliveries.sendTest(id));
  }

  @Post('api/product/inner/addOrderEvents')
  @ForServices()
  @Endpoint('Queues order events for the webhooks that want them. Idempotent', { bare: z.null() })
  async addOrderEvents(@LenientBody(OrderEvents) { events }: OrderEvents): Promise<null> {
    await this.deliveries.addOrderEvents(events);
    return null;
  }
}
