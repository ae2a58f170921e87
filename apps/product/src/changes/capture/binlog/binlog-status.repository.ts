import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { BinlogPosition } from './binlog-stream';

/** Asks the MySQL server about its binlog. */
@Injectable()
export class BinlogStatusRepository {
  constructor(private readonly database: Database) {}

  /** Variables that the server does not have are absent from the result. */
  async readVariables(names: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.database.rowsIn<{ Variable_name: string; Value: string }>(
      'SHOW GLOBAL VARIABLES WHERE Variable_name IN (?)',
      names,
    );
    return new Map(rows.map((row) => [row.Variable_name, row.Value]));
  }

  async readEndPosition(serverVersion: string): Promise<BinlogPosition> {
    // MySQL 8.2 renamed the statement, and 8.4 dropped the old name.
    const isRenamed = !serverVersion.includes('MariaDB') && !/^8\.[01]\./.test(serverVersion);
    const status = await this.database.first<{ File: string; Position: number }>(
      isRenamed ? 'SHOW BINARY LOG STATUS' : 'SHOW MASTER STATUS',
    );
    if (!status) throw new Error('The server writes no binlog');
    return { file: status.File, offset: status.Position };
  }
}
