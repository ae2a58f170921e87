import { maxBy, minBy, sumBy } from 'es-toolkit';
import { sortedLastIndexBy } from 'es-toolkit/compat';
import { LRUCache } from 'lru-cache';
import { AsyncResource } from 'node:async_hooks';
import type { RecentClients } from './recent-clients';

/** A request goes in the costly lane if the estimate of one of its searches, or of them all, is above these. */
const COSTLY_SEARCH = 6;
const COSTLY_REQUEST = 30;
/** The total estimated cost that one client may have waiting in a lane, however fast its requests turn out to be. */
const MAX_WAITING_COST = 2000;
const MAX_WAITING_REQUESTS = 2000;
const MAX_CLIENTS = 50_000;
/** The time constant with which a client's measured usage decays. */
const USAGE_DECAY_MS = 5000;
/** A client is heavy above this usage, which it reaches by keeping a fifth of a slot busy. */
const HEAVY_USAGE_MS = 1000;
const PLAIN_SEARCH_MS = 10;
/**
 * How long a throttled client's search may take with no penalty. After a longer search, its slot stays idle for
 * `IDLE_FACTOR` times the excess. Real pages' searches seldom exceed the ordinary allowance, so an address with many
 * shoppers behind it keeps its slots. A client that makes one ordinary search at a time is most likely a shopper, and
 * is allowed more.
 */
const FREE_MS = { serial: 100, ordinary: 30, costly: PLAIN_SEARCH_MS };
const IDLE_FACTOR = 3;
/**
 * A slot of the ordinary lane is left idle only if another client has searched within this time. So an occasional
 * visitor hardly slows a busy proxy.
 */
const CONTENDED_MS = 1000;
/** For each unit of its estimated cost, a request lets the same client's later requests overtake it for this long. */
const YIELD_MS_PER_COST = 20;
/** The weight of the latest search in a client's moving average. */
const SMOOTHING = 0.2;

const LANES = ['ordinary', 'costly'] as const;
export type Lane = (typeof LANES)[number];

export interface Task<T> {
  /** The estimated cost, in plain searches. */
  cost: number;
  run: () => Promise<T>;
}

/**
 * With `over-share` the client has used too much. With `overloaded` the engine has stalled or is busy with many
 * clients.
 */
export type RejectionReason = 'over-share' | 'overloaded';

interface QueuedRequest {
  lane: Lane;
  cost: number;
  /** The queue is ordered by this time. */
  dueAt: number;
  /** The tasks that have not started. Each resolves to whether it succeeded. */
  pending: Task<boolean>[];
  reject: (reason: RejectionReason) => void;
  expiry?: NodeJS.Timeout;
}

class Client {
  readonly waiting: Record<Lane, QueuedRequest[]> = { ordinary: [], costly: [] };
  readonly slots: Record<Lane, number> = { ordinary: 0, costly: 0 };
  /** How long its searches have lately held a slot, for each unit of their estimates. */
  readonly msPerCost: Record<Lane, number> = { ordinary: 0, costly: 0 };
  private usedMs = 0;
  private chargedAt = 0;

  constructor(readonly name: string) {}

  get usage(): number {
    return this.usedMs * Math.exp((this.chargedAt - performance.now()) / USAGE_DECAY_MS);
  }

  charge(milliseconds: number): void {
    this.usedMs = this.usage + milliseconds;
    this.chargedAt = performance.now();
  }
}

/**
 * Limits the searches that run at once, and gives each free slot to the client that has lately used the least time.
 * Estimates only choose a lane and order a client's own requests. A client is charged its measured time.
 *
 * A running search cannot be preempted, and slows every other that shares its cores. Fair queuing is therefore not
 * enough: while others are searching, a heavy client is also throttled, which leaves cores idle for them.
 */
export class FairScheduler {
  private readonly clients = new LRUCache<string, Client>({ max: MAX_CLIENTS });
  private readonly backlogged: Record<Lane, Set<Client>> = { ordinary: new Set(), costly: new Set() };
  private readonly running: Record<Lane, number> = { ordinary: 0, costly: 0 };
  private readonly slots: Record<'total' | 'client' | 'throttled', Record<Lane, number>>;
  private waitingRequests = 0;
  private succeededAt = -Infinity;

  /**
   * @param cores how many searches the engine can work on at once
   * @param maxWaitMs how long a request has to start all of its tasks
   */
  constructor(
    cores: number,
    private readonly maxWaitMs: number,
    private readonly recent: RecentClients,
  ) {
    const half = Math.ceil(cores / 2);
    // One client can keep every core busy, but can never take the last slots.
    this.slots = {
      total: { ordinary: 6 * cores, costly: cores + half },
      client: { ordinary: 4 * cores, costly: cores },
      throttled: { ordinary: half, costly: half },
    };
  }

  get waiting(): number {
    return this.waitingRequests;
  }

  /** Returns the tasks' results in order. Once a task fails or the request is rejected, no more of its tasks start. */
  run<T>(clientName: string, tasks: readonly Task<T>[]): Promise<T[] | RejectionReason> {
    if (tasks.length === 0) return Promise.resolve([]);
    const client = this.clients.get(clientName) ?? new Client(clientName);
    this.clients.set(clientName, client);
    const cost = sumBy(tasks, (task) => task.cost);
    const lane =
      cost > COSTLY_REQUEST || tasks.some((task) => task.cost > COSTLY_SEARCH) ? 'costly' : 'ordinary';
    if (this.isTooFarBehind(client, lane, cost)) return Promise.resolve('over-share');

    return new Promise((resolve, fail) => {
      const results: T[] = [];
      let unfinished = tasks.length;
      // A task that has waited is started from another request's async context, and would otherwise get that deadline.
      const context = new AsyncResource('search');
      const start = async (task: Task<T>, index: number): Promise<boolean> => {
        try {
          results[index] = await context.runInAsyncScope(task.run);
          unfinished -= 1;
          if (unfinished === 0) resolve(results);
          return true;
        } catch (error) {
          this.dequeue(client, request);
          fail(error instanceof Error ? error : new Error(String(error)));
          return false;
        }
      };
      const pending = tasks.map((task, index) => ({ cost: task.cost, run: () => start(task, index) }));
      // Cheap requests overtake costlier ones from the same address. The cap keeps the costlier ones from starving.
      const dueAt = performance.now() + Math.min(cost * YIELD_MS_PER_COST, this.maxWaitMs / 2);
      const request: QueuedRequest = { lane, cost, dueAt, pending, reject: resolve };
      this.enqueue(client, request);
    });
  }

  /** Whether a request would only wait and then be rejected, in which case it is better rejected at once. */
  private isTooFarBehind(client: Client, lane: Lane, cost: number): boolean {
    const costAhead = sumBy(client.waiting[lane], (request) => request.cost);
    if (costAhead + cost > MAX_WAITING_COST) return true;
    if (lane === 'ordinary' || client.usage <= HEAVY_USAGE_MS) return false;
    return (costAhead * client.msPerCost[lane]) / this.slotsOf(client, lane) > this.maxWaitMs;
  }

  private enqueue(client: Client, request: QueuedRequest): void {
    const queue = client.waiting[request.lane];
    queue.splice(sortedLastIndexBy(queue, request, 'dueAt'), 0, request);
    this.backlogged[request.lane].add(client);
    this.waitingRequests += 1;
    this.dispatch(request.lane);
    if (request.pending.length === 0) return;

    const queuedAt = performance.now();
    request.expiry = setTimeout(() => {
      const isOverShare = this.succeededAt > queuedAt && client.usage > HEAVY_USAGE_MS;
      this.dequeue(client, request);
      request.reject(isOverShare ? 'over-share' : 'overloaded');
    }, this.maxWaitMs);
    if (this.waitingRequests > MAX_WAITING_REQUESTS) this.dropFromLongestQueue();
  }

  private dequeue(client: Client, request: QueuedRequest): void {
    const queue = client.waiting[request.lane];
    const index = queue.indexOf(request);
    if (index < 0) return;
    queue.splice(index, 1);
    clearTimeout(request.expiry);
    this.waitingRequests -= 1;
    if (queue.length === 0) this.backlogged[request.lane].delete(client);
  }

  private dropFromLongestQueue(): void {
    const queues = LANES.flatMap((lane) =>
      Array.from(this.backlogged[lane], (client) => ({ client, queue: client.waiting[lane] })),
    );
    const longest = maxBy(queues, ({ queue }) => queue.length);
    const request = longest?.queue.at(-1);
    if (!longest || !request) return;
    this.dequeue(longest.client, request);
    request.reject('overloaded');
  }

  private dispatch(lane: Lane): void {
    while (this.running[lane] < this.slots.total[lane]) {
      const eligible = [...this.backlogged[lane]].filter(
        (client) => client.slots[lane] < this.slotsOf(client, lane),
      );
      // Running searches have not been charged yet, so each counts as one plain search.
      const client = minBy(eligible, ({ usage, slots }) => usage + slots[lane] * PLAIN_SEARCH_MS);
      const request = client?.waiting[lane][0];
      const task = request?.pending.shift();
      if (!client || !request || !task) return;
      if (request.pending.length === 0) this.dequeue(client, request);
      void this.occupySlot(client, lane, task);
    }
  }

  private async occupySlot(client: Client, lane: Lane, task: Task<boolean>): Promise<void> {
    this.running[lane] += 1;
    client.slots[lane] += 1;
    const startedAt = performance.now();
    const hasSucceeded = await task.run();
    const elapsedMs = performance.now() - startedAt;
    client.charge(elapsedMs);

    const idleMs = this.idleAfter(client, lane, elapsedMs);
    if (hasSucceeded) {
      this.succeededAt = performance.now();
      client.msPerCost[lane] += SMOOTHING * ((elapsedMs + idleMs) / task.cost - client.msPerCost[lane]);
    }
    const releaseSlot = (): void => {
      client.slots[lane] -= 1;
      this.dispatch(lane);
    };
    // The Redis engine searches in this process, so the event loop must get a turn to read other clients' requests.
    setImmediate(() => {
      this.running[lane] -= 1;
      if (idleMs < 1) client.slots[lane] -= 1;
      else setTimeout(releaseSlot, idleMs);
      this.dispatch(lane);
    });
  }

  private idleAfter(client: Client, lane: Lane, elapsedMs: number): number {
    if (!this.isThrottled(client)) return 0;
    if (lane === 'ordinary' && !this.recent.hasOthersThan(client.name, CONTENDED_MS)) return 0;
    const isSerial = lane === 'ordinary' && client.waiting[lane].length === 0;
    const excessMs = Math.max(0, elapsedMs - FREE_MS[isSerial ? 'serial' : lane]);
    return Math.min(IDLE_FACTOR * excessMs, this.maxWaitMs);
  }

  private slotsOf(client: Client, lane: Lane): number {
    return this.slots[this.isThrottled(client) ? 'throttled' : 'client'][lane];
  }

  private isThrottled(client: Client): boolean {
    return client.usage > HEAVY_USAGE_MS && this.recent.hasOthersThan(client.name);
  }
}
