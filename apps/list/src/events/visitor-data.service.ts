import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { RETENTION_DAYS } from '../analytics/search-day.repository';
import { ShopCalendar } from '../analytics/shop-calendar';
import { EventsWorker, SAVED_WITHIN_MS } from './events.worker';
import { VisitorDigests } from './identity/visitor-digests';
import { ErasureRepository } from './storage/erasure.repository';
import { LearningStateRepository } from './storage/learning-state.repository';
import { TopicRepository } from './storage/topic.repository';

const EXPIRY_INTERVAL_MS = 60_000;

/** Deletes visitors' data when it is past the retention period, or when staff ask. */
@Injectable()
export class VisitorDataService {
  constructor(
    private readonly database: Database,
    private readonly erasure: ErasureRepository,
    private readonly state: LearningStateRepository,
    private readonly topics: TopicRepository,
    private readonly digests: VisitorDigests,
    private readonly events: EventsWorker,
    private readonly calendar: ShopCalendar,
    workers: WorkerRegistry,
  ) {
    workers.register('Deleting old events', EXPIRY_INTERVAL_MS, () => this.deleteExpired());
  }

  deleteExpired(): Promise<boolean> {
    return this.erasure.deleteExpired(this.calendar.today(), this.calendar.daysFromNow(-RETENTION_DAYS));
  }

  /** The next run of learning leaves the visitor's clicks out. The analytics keep their totals, which name nobody. */
  deleteVisitor(visitorId: string): Promise<null> {
    // The visitor's last events are waited for, which takes longer than a request's deadline.
    return runInBackground(async () => {
      await sleep(SAVED_WITHIN_MS);
      await this.events.flush();
      await this.database.transaction(async (sql) => {
        await this.state.lock(sql);
        const topics = await this.erasure.deleteVisitor(sql, this.digests.ofId(visitorId));
        await this.topics.addChanges(sql, topics, this.calendar.today());
      });
      return null;
    });
  }
}
