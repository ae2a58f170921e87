import type { Visitor } from '@huojia/contracts';
import { RedisConnection, type Script } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { chunk, range } from 'es-toolkit';
import { hash } from 'node:crypto';
import type { Settings } from '../../settings';

/** The counters of each of a quota's scopes fill one Redis string of this size, however many addresses there are. */
const SKETCH_BITS = 2 ** 24;
const HASHES = 3;
const DAY_SECONDS = 86_400;
/** Redis serves no other client while a script runs, so claims are sent in small batches. */
const CLAIMS_PER_CALL = 200;

/** One command with all of a sketch's counters takes Redis less time than a command for each. */
const forEachHash = (operation: (n: number) => string): string =>
  range(1, HASHES + 1)
    .map(operation)
    .join(', ');

/**
 * Returns the amount that is granted to each claim. KEYS are the sketches, one for each scope (`quota` in the script).
 * ARGV holds the expiry time, then each scope's limit and counter type, then each claim's amount and counter offsets.
 */
const GRANT = `
  local grants, at = {}, 2 + 2 * #KEYS
  while at <= #ARGV do
    local granted, counts = tonumber(ARGV[at]), {}
    local function offset(quota, n) return '#' .. ARGV[at + (quota - 1) * ${HASHES} + n] end
    for quota, key in ipairs(KEYS) do
      local kind = ARGV[2 * quota + 1]
      counts[quota] = redis.call('BITFIELD', key, ${forEachHash((n) => `'GET', kind, offset(quota, ${n})`)})
      granted = math.min(granted, tonumber(ARGV[2 * quota]) - math.min(unpack(counts[quota])))
      if granted <= 0 then break end
    end
    if granted > 0 then
      for quota, key in ipairs(KEYS) do
        local count = math.min(unpack(counts[quota])) + granted
        local kind = ARGV[2 * quota + 1]
        redis.call('BITFIELD', key,
          ${forEachHash((n) => `'SET', kind, offset(quota, ${n}), math.max(counts[quota][${n}], count)`)})
      end
    end
    grants[#grants + 1] = math.max(granted, 0)
    at = at + 1 + #KEYS * ${HASHES}
  end
  for _, key in ipairs(KEYS) do redis.call('EXPIREAT', key, ARGV[1]) end
  return grants`;

export interface Claim {
  visitor: Visitor;
  /** The SKU or the query whose count the visitor adds to. */
  subject: string;
  amount: number;
}

const COUNTED_BY = {
  visitorAndSubject: ({ visitor, subject }: Claim) => [visitor.id, subject],
  clientAndSubject: ({ visitor, subject }: Claim) => [visitor.client, subject],
  client: ({ visitor }: Claim) => [visitor.client],
};
type Scope = keyof typeof COUNTED_BY;

export interface Quota {
  name: string;
  /** The most that is counted in one UTC day, for each scope. */
  limits: Partial<Record<Scope, number>>;
}

/**
 * Limits what one visitor or address adds to a count, across all instances. The counters are count-min sketches with
 * conservative update, so their memory is fixed and they store no address. A collision can make a grant too small, but
 * never too large.
 */
@Injectable()
export class DailyQuotas {
  private readonly grantScript: Script<number[]>;

  constructor(
    redis: RedisConnection,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    this.grantScript = redis.defineScript('grantDailyQuota', GRANT);
  }

  /** Returns how much of each claim may be counted, and deducts that from its quotas. */
  async grant({ name, limits }: Quota, claims: readonly Claim[]): Promise<number[]> {
    const day = Math.floor(Date.now() / 1000 / DAY_SECONDS);
    // The keys expire an hour after the day's end, in case Redis's clock is ahead of ours.
    const expiresAt = (day + 1) * DAY_SECONDS + 3600;
    const sketches = (Object.entries(limits) as [Scope, number][]).map(([scope, limit]) => ({
      scope,
      limit,
      bits: limit.toString(2).length,
    }));
    const grants: number[] = [];
    for (const batch of chunk(claims, CLAIMS_PER_CALL)) {
      const granted = await this.grantScript(
        sketches.map(({ scope }) => `{quota:${name}}:${day}:${scope}`),
        expiresAt,
        ...sketches.flatMap(({ limit, bits }) => [limit, `u${bits}`]),
        ...batch.flatMap((claim) => [
          claim.amount,
          ...sketches.flatMap(({ scope, bits }) => this.countersOf([day, ...COUNTED_BY[scope](claim)], bits)),
        ]),
      );
      grants.push(...granted);
    }
    return grants;
  }

  /**
   * Returns the offsets of the sketch's counters. The hash is keyed, so that nobody can target another client's
   * counters.
   */
  private countersOf(counted: readonly unknown[], bits: number): number[] {
    const digest = hash('sha256', JSON.stringify([this.settings.INNER_KEY, ...counted]), 'buffer');
    const counters = Math.floor(SKETCH_BITS / bits);
    return Array.from({ length: HASHES }, (_, n) => digest.readUInt32BE(4 * n) % counters);
  }
}
