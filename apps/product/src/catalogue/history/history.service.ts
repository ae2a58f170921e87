import { Rejection, type HistoryQuery, type SkuChange } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { HistoryRepository } from './history.repository';

const MAX_MATCHES = 10_000;
/** A keyword scans every SKU. The gateway waits a little longer than this. */
const SEARCH_TIMEOUT_MS = 8000;

@Injectable()
export class HistoryService {
  constructor(private readonly history: HistoryRepository) {}

  list({ keyword, ...query }: HistoryQuery): Promise<SkuChange[] | Rejection> {
    if (keyword === undefined) return this.history.findNewestFirst(query);
    return withDeadline(SEARCH_TIMEOUT_MS, async () => {
      const skuIds = await this.history.findSkuIds(keyword, MAX_MATCHES + 1);
      // Leaving some SKUs out would make their changes seem never to have happened.
      if (skuIds.length > MAX_MATCHES)
        return new Rejection(problem('history.tooManyMatches', { keyword, max: MAX_MATCHES }, 'keyword'));
      return this.history.findNewestFirst(query, skuIds);
    });
  }
}
