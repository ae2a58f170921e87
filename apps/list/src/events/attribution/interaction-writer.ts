import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { RETENTION_DAYS, SearchDayRepository } from '../../analytics/search-day.repository';
import { ShopCalendar } from '../../analytics/shop-calendar';
import { InteractionRepository } from '../storage/interaction.repository';
import { LearningStateRepository } from '../storage/learning-state.repository';
import { ResultPageRepository } from '../storage/result-page.repository';
import { RewordingRepository } from '../storage/rewording.repository';
import { SearchVisitorRepository } from '../storage/search-visitor.repository';
import { TopicRepository } from '../storage/topic.repository';
import type { CreditedAction } from './action';
import { applyActions } from './apply-actions';

/** Stores credited actions, and adds those that are new to the analytics and to the comparison. */
@Injectable()
export class InteractionWriter {
  constructor(
    private readonly state: LearningStateRepository,
    private readonly interactions: InteractionRepository,
    private readonly topics: TopicRepository,
    private readonly pages: ResultPageRepository,
    private readonly visitors: SearchVisitorRepository,
    private readonly rewordings: RewordingRepository,
    private readonly days: SearchDayRepository,
    private readonly calendar: ShopCalendar,
  ) {}

  /** @param sql a transaction */
  async write(sql: Sql, actions: readonly CreditedAction[]): Promise<void> {
    const [firstDay] = actions.map(({ day }) => day).sort();
    if (firstDay === undefined) return;
    await this.state.lock(sql);
    const visitors = actions.map(({ visitor }) => visitor);
    const changes = applyActions(actions, await this.interactions.findByVisitors(sql, visitors, firstDay));
    const { interactions } = changes;
    if (interactions.length === 0) return;

    await this.interactions.save(sql, interactions);
    await this.topics.addChanges(
      sql,
      interactions.map(({ topic }) => topic),
      this.calendar.today(),
    );
    await this.pages.keep(
      sql,
      interactions.map(({ pageId }) => pageId),
      this.calendar.daysFromNow(RETENTION_DAYS),
    );
    await this.visitors.addOutcomes(sql, changes.visitors);
    await this.rewordings.add(sql, changes.rewordings);
    await this.days.addOutcomes(sql, changes.queries);
  }
}
