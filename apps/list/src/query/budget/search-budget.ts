import { Code, Rejection, toResult } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { SEARCH } from '@huojia/platform/elasticsearch';
import { clientOf, MetricsService } from '@huojia/platform/nest';
import { DependencyUnavailableError, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter } from 'prom-client';
import type { Settings } from '../../settings';
import { FairScheduler, type Task } from './fair-scheduler';
import { RecentClients } from './recent-clients';
import { RequestPacer } from './request-pacer';

const PUBLIC_SEARCH_ROUTE = /^\/(api\/list(\/suggest)?$|1\/indexes\/)/;
/** A request may wait for slots for this share of its deadline. The rest is left for its last search to run. */
const WAITING_SHARE_OF_DEADLINE = 0.75;
/** A client that retries at once would otherwise keep the event loop busy with being rejected. */
const REJECTION_DELAY_MS = 100;
const RETRY_AFTER_SECONDS = 1;
/** A body of unknown length is charged as this many bytes. The gateway always sends the length. */
const CHUNKED_BODY_BYTES = 10_000;

const OVER_SHARE = new Rejection(problem('searchLimit.overShare', {}), Code.rateLimited);

const rejections = new Counter({
  name: 'huojia_search_rejections_total',
  help: 'Public search requests that the budget rejected',
  labelNames: ['reason'],
});

/**
 * Rate-limits and schedules all public search routes. Staff routes and the indexer are outside it, and never wait for
 * it.
 */
@Injectable()
export class SearchBudget {
  private readonly recent = new RecentClients();
  private readonly pacer = new RequestPacer(this.recent);
  private readonly scheduler: FairScheduler;

  constructor(@Inject(SETTINGS) settings: Settings, metrics: MetricsService) {
    // The Redis engine searches on this process's one thread.
    const cores = settings.SEARCH_ENGINE === 'redis' ? 1 : (settings.SEARCH_CORES ?? availableParallelism());
    const maxWaitMs = WAITING_SHARE_OF_DEADLINE * settings.REQUEST_DEADLINE_MS;
    this.scheduler = new FairScheduler(cores, maxWaitMs, this.recent);
    metrics.registerGauge({
      name: 'huojia_search_waiting_requests',
      help: 'Public search requests that are waiting for a slot',
      collect: (gauge) => gauge.set(this.scheduler.waiting),
    });
  }

  /** Paces requests with Fastify hooks, because a guard would run only after the body had been parsed. */
  installHooks(server: FastifyInstance): void {
    server.addHook('onRequest', (request, reply, proceed) => {
      if (isPublicSearch(request)) this.pace(request, reply, proceed);
      else proceed();
    });
    server.addHook('onSend', (request, reply, payload, proceed) => {
      if (isPublicSearch(request)) {
        if (typeof payload === 'string' || Buffer.isBuffer(payload))
          this.pacer.chargeResponse(clientOf(request), Buffer.byteLength(payload));
        if (reply.statusCode === Code.rateLimited) reply.header('retry-after', RETRY_AFTER_SECONDS);
      }
      proceed();
    });
  }

  /** Runs a request's searches as the scheduler gives the client slots. */
  async runAll<T>(client: string, tasks: readonly Task<T>[]): Promise<T[] | Rejection> {
    const outcome = await this.scheduler.run(client, tasks);
    if (Array.isArray(outcome)) return outcome;
    rejections.inc({ reason: outcome });
    if (outcome === 'overloaded')
      throw new DependencyUnavailableError(SEARCH, new Error('no slot came free in time'));
    await sleep(REJECTION_DELAY_MS);
    return OVER_SHARE;
  }

  async run<T>(client: string, task: Task<T>): Promise<T | Rejection> {
    const outcome = await this.runAll(client, [task]);
    return outcome instanceof Rejection ? outcome : (outcome[0] as T);
  }

  private pace(request: FastifyRequest, reply: FastifyReply, proceed: () => void): void {
    const client = clientOf(request);
    this.recent.record(client);
    const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
    const bodyBytes = chunked ? CHUNKED_BODY_BYTES : Number(length ?? 0);
    // A body over the limit is rejected without being read.
    const delayMs = this.pacer.admit(client, Math.min(bodyBytes, request.routeOptions.bodyLimit));
    if (delayMs === undefined) {
      rejections.inc({ reason: 'over-share' });
      setTimeout(() => void reply.status(Code.rateLimited).send(toResult(OVER_SHARE)), REJECTION_DELAY_MS);
    } else if (delayMs >= 1) setTimeout(proceed, delayMs);
    else proceed();
  }
}

function isPublicSearch(request: FastifyRequest): boolean {
  return PUBLIC_SEARCH_ROUTE.test(request.routeOptions.url ?? '');
}
