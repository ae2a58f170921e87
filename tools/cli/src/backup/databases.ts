import { problem } from '@huojia/messages';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { CommandError } from '../command-error';
import { adminMysqlUrl } from '../home/generate-settings';
import type { Home } from '../home/home';
import { databaseNames } from '../home/process-names';
import { readMysqlVersion, withMysql, type MysqlProduct, type Query } from '../mysql-connection';
import { runProgram } from '../run-program';
import type { MysqlTool, Runtime } from '../runtimes/runtime';
import { ProgressBar } from '../terminal/progress-bar';

const KIB = 1024;

/** Dumps and loads a shop's four databases, with MySQL's own tools. */
export class Databases {
  private readonly url: string;
  readonly isExternal: boolean;

  constructor(
    home: Home,
    private readonly runtime: Runtime,
    private readonly signal: AbortSignal,
  ) {
    this.url = adminMysqlUrl(home.settings());
    this.isExternal = !home.processNames().includes('mysql');
  }

  async serverProduct(): Promise<MysqlProduct> {
    return (await this.connect(readMysqlVersion)).product;
  }

  async hasTables(): Promise<boolean> {
    const statement = 'SELECT 1 FROM information_schema.tables WHERE table_schema IN (?) LIMIT 1';
    return (await this.connect((query) => query(statement, [databaseNames]))).length > 0;
  }

  /** All four are read in one transaction, so a sale's units and its orders are of the same moment. Writes continue. */
  dump(path: string): Promise<void> {
    // product creates its triggers at each start, under whichever account it has then.
    const options = [
      '--single-transaction',
      '--hex-blob',
      '--skip-triggers',
      '--no-tablespaces',
      '--no-create-db',
    ];
    return this.run('dump', [...options, '--databases', ...databaseNames], (stdin, stdout) => {
      stdin.end();
      return pipeline(stdout, createGzip({ level: 3 }), createWriteStream(path, { mode: 0o600 }));
    });
  }

  async load(path: string): Promise<void> {
    const bar = new ProgressBar('Loading the databases (KiB)', Math.ceil(statSync(path).size / KIB));
    // Our own server has no replica, and the binlog would hold a second copy of everything for three days.
    const setUp = this.isExternal
      ? ''
      : `SET sql_log_bin = 0; ${databaseNames.map((name) => `DROP DATABASE IF EXISTS ${name}; CREATE DATABASE ${name};`).join(' ')}\n`;
    // Binary mode turns off the client's own commands, with which a dump could run programs.
    await this.run('client', ['--binary-mode'], (stdin, stdout) => {
      stdout.resume();
      stdin.write(setUp);
      const file = createReadStream(path);
      const loading = pipeline(file, createGunzip(), stdin);
      file.on('data', () => bar.show(Math.floor(file.bytesRead / KIB)));
      return loading;
    }).finally(() => bar.clear());
    // The saved position is in another server's binlog, and could be mistaken for one in this server's.
    await this.connect((query) =>
      query('UPDATE huojia_product.capture_state SET leader = NULL, position = NULL, captured_up_to = NULL'),
    );
  }

  /**
   * The ERP may hold changes that the restore has undone, so the change feed is made to report every SKU again.
   * Webhooks are disabled, because this may be a trial beside the original. Returns how many were enabled.
   */
  resetIntegrations(): Promise<number> {
    return this.connect(async (query) => {
      const tables = await query("SHOW TABLES FROM huojia_product LIKE 'webhook'");
      if (tables.length === 0) return 0;
      const enabled = await query('SELECT id FROM huojia_product.webhook WHERE is_enabled');
      await query('UPDATE huojia_product.webhook SET is_enabled = 0');
      await query('UPDATE huojia_product.feed_entry SET revision = -1 WHERE revision IS NOT NULL');
      await query("INSERT INTO huojia_product.feed_outbox (lane) VALUES ('bulk')");
      return enabled.length;
    });
  }

  private connect<T>(work: (query: Query) => Promise<T>): Promise<T> {
    return this.runtime
      .withServer('mysql', this.url, (url) => withMysql(url, work))
      .catch((error: unknown) => {
        if (error instanceof CommandError) throw error;
        throw new CommandError(
          problem('command.mysqlUnusable', { detail: (error as Error).message, isExternal: this.isExternal }),
        );
      });
  }

  private async run(
    tool: MysqlTool,
    args: readonly string[],
    pipe: (stdin: Writable, stdout: Readable) => Promise<void>,
  ): Promise<void> {
    const { command, env } = await this.runtime.mysqlTool(tool, this.url, this.signal);
    const [program, ...connection] = command;
    const shared = ['--default-character-set=utf8mb4', '--max-allowed-packet=256M'];
    await runProgram(program, [...connection, ...shared, ...args], {
      env: { ...process.env, ...env },
      pipe,
      signal: this.signal,
    });
  }
}
