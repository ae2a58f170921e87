import {
  lenient,
  NewWebhook,
  toResult,
  Webhook,
  WebhookSecret,
  WebhookUpdate,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { WebhooksService } from './webhooks.service';

/** No API key opens these routes, because a webhook sends the shop's data wherever its creator likes. */
@Controller('admin/product/webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Get()
  @ForStaff('admin')
  @Endpoint('Every webhook, without its secret', { data: Webhook.array() })
  async list(): Promise<Result<Webhook[]>> {
    return toResult(await this.webhooks.list());
  }

  @Post()
  @TakesIdempotencyKey()
  @ForStaff('admin')
  @Endpoint('Creates a webhook. Its secret is shown only in this response', { data: WebhookSecret })
  async create(@ValidBody(NewWebhook) webhook: NewWebhook): Promise<Result<WebhookSecret>> {
    return toResult(await this.webhooks.create(webhook));
  }

  @Put(':id')
  @ForStaff('admin')
  @Endpoint('Changes a webhook. Its pending deliveries go to the new URL', { data: z.null() })
  async update(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(WebhookUpdate) update: WebhookUpdate,
  ): Promise<Result<null>> {
    return toResult(await this.webhooks.update(id, update));
  }

  @Post(':id/secret')
  @ForStaff('admin')
  @Endpoint("Replaces a webhook's secret", { data: WebhookSecret })
  async replaceSecret(@ValidParam('id', lenient.id) id: number): Promise<Result<WebhookSecret>> {
    return toResult(await this.webhooks.replaceSecret(id));
  }

  @Delete(':id')
  @ForStaff('admin')
  @Endpoint('Deletes a webhook, with its pending deliveries', { data: z.null() })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.webhooks.delete(id));
  }
}
