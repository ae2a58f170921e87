import {
  API_KEY_PREFIX,
  EventsAccepted,
  InsightsEvents,
  Rejection,
  ROUTE_SCOPES,
  toResult,
} from '@huojia/contracts';
import { Public, StaffGuard, tokenOf } from '@huojia/platform/auth';
import { Endpoint, LenientBody, visitorOf, WithVisitorId } from '@huojia/platform/nest';
import { Controller, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PROTOCOL_ERRORS } from '../algolia-protocol/protocol-errors';
import { EventsService } from './events.service';
import type { Sender } from './to-actions';

const ACCEPTED: EventsAccepted = { status: 200, message: 'OK' };
const TRUSTED = { audience: 'staff', role: 'editor', scopes: ROUTE_SCOPES } as const;

type EventsRequest = FastifyRequest<{ Querystring: Record<string, unknown> }>;

@Controller('1')
export class EventsController {
  constructor(
    private readonly events: EventsService,
    private readonly staff: StaffGuard,
  ) {}

  @Post('events')
  @Public('staff')
  @WithVisitorId()
  @Endpoint("Clicks and conversions, as Algolia's Insights API takes them", {
    bare: EventsAccepted,
    errors: PROTOCOL_ERRORS,
  })
  async addEvents(
    @LenientBody(InsightsEvents) { events }: InsightsEvents,
    @Req() request: EventsRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const sender = await this.identify(request);
    const rejection = sender instanceof Rejection ? sender : this.events.addEvents(events, sender);
    void reply.send(rejection ? toResult(rejection) : ACCEPTED);
  }

  /** A wrong API key is rejected, so that its sender notices. Any other token may be a shopper's. */
  private async identify(request: EventsRequest): Promise<Sender | Rejection> {
    const { client, id } = visitorOf(request);
    const visitorId = id === client ? undefined : id;
    const token = apiKeyOf(request) ?? tokenOf(request);
    if (token === undefined) return { client, visitorId };
    const rejection = await this.staff.check(request, TRUSTED, token);
    if (!rejection) return { visitorId };
    return token.startsWith(API_KEY_PREFIX) ? rejection : { client, visitorId };
  }
}

/** Algolia's clients always send a key, in the query or in a header. A browser's is a placeholder. */
function apiKeyOf({ query, headers }: EventsRequest): string | undefined {
  const key = query['X-Algolia-API-Key'] ?? query['x-algolia-api-key'] ?? headers['x-algolia-api-key'];
  return typeof key === 'string' && key.startsWith(API_KEY_PREFIX) ? key : undefined;
}
