import { MERCHANDISING_LIMITS, type Visitor } from '@huojia/contracts';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import type { Settings } from '../settings';
import { LearnedQueryRepository } from './learned-query.repository';
import { DailyQuotas, type Quota } from './quotas/daily-quotas';

const VOTE_QUOTA: Quota = {
  name: 'suggestions',
  limits: { visitorAndSubject: 1, clientAndSubject: 1, client: 5000 },
};

interface SuccessfulSearch {
  digest: string;
  query: string;
  visitor: Visitor;
}

/** Counts each search that found goods as a vote for its query. Votes from three addresses make it a suggestion. */
@Injectable()
export class QueryLearner {
  constructor(
    private readonly queries: LearnedQueryRepository,
    private readonly quotas: DailyQuotas,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async learn(searches: readonly SuccessfulSearch[]): Promise<void> {
    // A longer query is most likely a pasted title.
    const short = searches.filter(({ query }) => query.length <= MERCHANDISING_LIMITS.wordLength);
    const claims = short.map(({ visitor, digest }) => ({ visitor, subject: digest, amount: 1 }));
    const grants = await this.quotas.grant(VOTE_QUOTA, claims);
    const votes = short
      .filter((_, index) => grants[index])
      .map(({ digest, query, visitor }) => ({ digest, query, searcher: this.hashSearcher(digest, visitor) }));
    if (votes.length === 0) return;
    await this.queries.addVotes(votes);
    await this.queries.deleteExcess();
  }

  /** The hash covers the query too, so that rows cannot be linked to each other or to an address. */
  private hashSearcher(digest: string, { client }: Visitor): string {
    return createHmac('sha256', this.settings.INNER_KEY)
      .update(`${digest} ${client}`)
      .digest('hex')
      .slice(0, 12);
  }
}
