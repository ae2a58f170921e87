import type { CanalMessage } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { databaseNameOf } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Controller, Inject } from '@nestjs/common';
import type { Settings } from '../../settings';
import { ChangeSet } from '../change-set';
import { ChangePublisher } from '../publishing/change-publisher';

const REPUBLISH_DELAY_SECONDS = 3;
/** The type `QUERY` is not among these, because it only repeats the statement behind rows that have their own message. */
const WRITE_TYPES = ['INSERT', 'UPDATE', 'DELETE'];

/** Turns the row changes that Alibaba Canal reports into catalogue events, for shops that already run Canal. */
@Controller()
export class CanalConsumer {
  private readonly databaseName: string;

  constructor(
    private readonly publisher: ChangePublisher,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.databaseName = databaseNameOf(settings.PRODUCT_MYSQL_URL);
  }

  @Consume(QUEUES.canal)
  async onChange({ database, table, type, isDdl, sql, data, old }: CanalMessage): Promise<void> {
    if (database !== this.databaseName) return;
    const changes = new ChangeSet();
    // A binlog in MIXED or STATEMENT format holds most writes as text, with no rows.
    const isWriteWithoutRows = WRITE_TYPES.includes(type ?? '') && !data?.length;
    if (isDdl || isWriteWithoutRows) changes.addStatement(`${sql ?? ''} ${table ?? ''}`);
    // `old` holds the former values of the changed columns, such as the SPU that a SKU has left.
    for (const row of [...(data ?? []), ...(old ?? [])]) changes.addRow(table ?? '', row);
    // Canal's message may arrive before the commit is visible, so the changes are published again a little later.
    await this.publisher.schedule(changes, REPUBLISH_DELAY_SECONDS);
    await this.publisher.publish(changes);
  }
}
