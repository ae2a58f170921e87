import type { CanalMessage } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { databaseNameOf } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Controller, Inject } from '@nestjs/common';
import type { Settings } from '../settings';
import { Announcer } from './announcer';
import { Dirty } from './dirty';

const SECOND_MARK_SECONDS = 3;

@Controller()
export class CanalConsumer {
  private readonly databaseName: string;

  constructor(
    private readonly announcer: Announcer,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.databaseName = databaseNameOf(settings.PRODUCT_MYSQL_URL);
  }

  @Consume(QUEUES.canal)
  async onChange({ database, table, isDdl, sql, data, old }: CanalMessage): Promise<void> {
    if (database !== this.databaseName) return;
    const dirty = new Dirty();
    if (isDdl) dirty.addStatement(`${table ?? ''} ${sql ?? ''}`);
    // `old` holds just the columns that changed, so a former parent is there.
    for (const row of [...(data ?? []), ...(old ?? [])]) dirty.addRow(table ?? '', row);
    // Canal may be ahead of the commit, so the same goods are marked again a little later.
    await this.announcer.defer(dirty, SECOND_MARK_SECONDS);
    await this.announcer.announce(dirty);
  }
}
