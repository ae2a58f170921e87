import { Rejection, type SearchParam } from '@huojia/contracts';
import { Cache, type InvalidatedKeys } from '@huojia/platform/cache';
import { WorkerRegistry } from '@huojia/platform/nest';
import { InvalidationLog, LOG_READ_TTL_MS, RedisConnection } from '@huojia/platform/redis';
import { ignoreOutage, SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { LiveControls } from '../controls/live-controls';
import { IndexStateRepository } from '../indexing/index-state.repository';
import type { Settings } from '../settings';
import { HeardWrites } from './heard-writes';
import type { IndexWrite } from './index-write';
import { outdates, type Basis } from './outdates';
import { TicketLedger } from './ticket-ledger';

/** An answer is served only if it is known to have been right this recently. */
const RIGHT_WITHIN_MS = 1000;
/** For what takes no ticket: scores that drift as the engine merges, and writes behind list's back. */
const LIFETIME_MS = 300_000;
const TICKET_POLL_MS = 200;
const MAX_SEARCHES_AT_ONCE = 64;
/** A search can do without its cache. */
const REDIS_CALL_MS = 100;
/** For each character of a basis's JSON, as objects. */
const BASIS_BYTES = 4;

export interface Answer {
  json: Buffer;
  isExact: boolean;
  literal: boolean;
  basis: Basis;
}

interface Entry {
  /** With its JSON deflated, to a sixth. */
  answer: Answer | Rejection;
  askedAt: number;
  /** How many of the writes that this copy has heard of are known to leave it as it is. */
  checkedCount: number;
  /** Outdated by a write that can wait. */
  isExpiring: boolean;
}

/** Answers in each copy's memory. One is kept for as long as the writes to the index are known to have left it right. */
@Injectable()
export class SearchCache implements OnApplicationBootstrap {
  private readonly redis: RedisConnection;
  private readonly log: InvalidationLog;
  private readonly entries: Cache<Entry>;
  private readonly heard = new HeardWrites();
  private readonly tickets = new TicketLedger();

  constructor(
    private readonly state: IndexStateRepository,
    private readonly controls: LiveControls,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly workers: WorkerRegistry,
  ) {
    const redis = (this.redis = new RedisConnection(settings.REDIS_URL, { commandTimeoutMs: REDIS_CALL_MS }));
    this.log = new InvalidationLog(redis, workers, 'search', { mode: 'on-demand' });
    this.log.subscribe((news) => this.hear(news));
    this.entries = new Cache({
      name: 'search',
      ttlMs: settings.SEARCH_CACHE ? LIFETIME_MS : 0,
      strategy: 'single-flight',
      memory: { maxBytes: settings.CACHE_MEMORY_MB * 1e6, sizeOf },
      origin: { name: 'search', maxConcurrentLoads: MAX_SEARCHES_AT_ONCE },
      invalidations: this.log,
      isValid: (entry) => this.isValid(entry),
    });
  }

  /** Every write up to this ticket has been heard of, or given up. */
  get finishedTicket(): number {
    return this.tickets.heardUpTo;
  }

  onModuleInit(): void {
    this.redis.onModuleInit();
  }

  onApplicationShutdown(): void {
    this.redis.onApplicationShutdown();
  }

  onApplicationBootstrap(): void {
    this.workers.register('Following writes to the index', TICKET_POLL_MS, () => this.follow());
  }

  /** What `read` would give without waiting for anything. */
  peek(param: SearchParam): Answer | Rejection | undefined {
    const entry = this.entries.peek(this.keyOf(param));
    return entry && withJson(entry.answer, inflateRawSync);
  }

  async read(param: SearchParam, search: () => Promise<Answer | Rejection>): Promise<Answer | Rejection> {
    let found: Answer | Rejection | undefined;
    const load = async (): Promise<Entry | undefined> => {
      const [askedAt, checkedCount] = [performance.now(), this.heard.count];
      found = await search();
      if (!this.settings.SEARCH_CACHE) return undefined;
      return { answer: withJson(found, deflate), askedAt, checkedCount, isExpiring: false };
    };
    const entry = await this.entries.getOrLoad(this.keyOf(param), load);
    return found ?? (entry ? withJson(entry.answer, inflateRawSync) : search());
  }

  /** For writes that searches now show. */
  async announce(writes: readonly IndexWrite[]): Promise<void> {
    // The others learn from a ticket that they never hear of. Those of the writes may be given up already.
    if (!(await this.tell(writes))) await this.state.takeTicket().catch(ignoreOutage);
  }

  /**
   * It holds in every copy by the time that this returns.
   * @param change to the index, which is then noticed even if this copy dies in the middle of it
   */
  async clear(change?: () => Promise<void>): Promise<void> {
    const { ticket, previousTicket } = await this.state.takeTicket();
    await change?.();
    const isTold = await this.tell([{ ticket, previousTicket }]);
    // A timer may fire a millisecond early.
    await sleep(1 + (isTold ? LOG_READ_TTL_MS : RIGHT_WITHIN_MS));
  }

  private keyOf(param: SearchParam): string {
    return `${this.controls.current().version} ${JSON.stringify(param)}`;
  }

  private async tell(writes: readonly IndexWrite[]): Promise<boolean> {
    const telling = this.entries.invalidate(writes.map((write) => JSON.stringify(write)));
    if (await telling.then(() => true, ignoreOutage)) return true;
    this.heard.addUnknown();
    return false;
  }

  private hear(news: InvalidatedKeys): void {
    if (news === 'all') {
      this.heard.addUnknown();
      return;
    }
    for (const each of news) {
      const write = JSON.parse(each) as IndexWrite;
      this.heard.add(write);
      this.tickets.hear(write.previousTicket, write.ticket);
    }
  }

  private async follow(): Promise<false> {
    const askedAt = performance.now();
    const [{ ticket }] = await Promise.all([this.state.read(), this.log.isUpToDate()]);
    if (this.tickets.sight(ticket, askedAt)) this.heard.addUnknown(this.tickets.heardUpTo);
    return false;
  }

  private isValid(entry: Entry): boolean {
    const { answer, askedAt, checkedCount } = entry;
    const writes = this.heard.since(checkedCount);
    const isOutdatedBy =
      answer instanceof Rejection || writes.length === 0
        ? () => true
        : outdates(answer.basis, this.controls.current().lexicon.dictionary);
    for (const { changes, canWait } of writes) {
      if (changes && !changes.some(isOutdatedBy)) continue;
      if (!canWait) return false;
      entry.isExpiring = true;
    }
    entry.checkedCount = this.heard.count;
    const rightAt = entry.isExpiring ? askedAt : Math.max(askedAt, this.tickets.completeAsOf);
    return performance.now() < rightAt + RIGHT_WITHIN_MS;
  }
}

function sizeOf({ answer }: Entry): number {
  return answer instanceof Rejection
    ? 0
    : answer.json.length + BASIS_BYTES * JSON.stringify(answer.basis).length;
}

function withJson(answer: Answer | Rejection, change: (json: Buffer) => Buffer): Answer | Rejection {
  return answer instanceof Rejection ? answer : { ...answer, json: change(answer.json) };
}

/** Copied, since zlib gives a part of a larger buffer, all of which would stay in memory. */
function deflate(json: Buffer): Buffer {
  return Buffer.from(new Uint8Array(deflateRawSync(json, { level: constants.Z_BEST_SPEED })).buffer);
}
