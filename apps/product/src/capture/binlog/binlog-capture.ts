import { databaseNameOf, type Database } from '@huojia/platform/mysql';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { setTimeout as sleep } from 'node:timers/promises';
import { GATHER_MS } from '../../outbox/outbox-relay';
import type { Announcer } from '../announcer';
import type { CaptureLease, Progress } from '../capture-lease';
import { Dirty } from '../dirty';
import { BinlogStream, PositionLost, type LogPosition } from './binlog-stream';

const BEAT_MS = 1000;
/** Our own heartbeats are in the log, so a stream that is this silent is dead. */
const MAX_SILENCE_MS = 30_000;
const PROBE_MS = 5000;
const PROBES = 3;
const NEEDED = { log_bin: 'ON', binlog_format: 'ROW', binlog_row_image: 'FULL', binlog_row_metadata: 'FULL' };

/** A position means nothing on another server. */
type SavedPosition = LogPosition & { server: string };

export class BinlogCapture {
  constructor(
    private readonly database: Database,
    private readonly lease: CaptureLease,
    private readonly announcer: Announcer,
    private readonly url: string,
  ) {}

  /**
   * Tries to read a heartbeat of ours back from the log, and says why not. Settings alone cannot tell: a grant may be
   * missing, the log may leave our database out, or a proxy may not pass it on.
   */
  async findObstacle(progress: Progress): Promise<string | undefined> {
    // One failure may be a dropped connection, and a proxy that drops them all looks the same, so it is tried again.
    for (let probes = 1; ; probes++) {
      const obstacle = await this.probe(progress);
      if (obstacle === undefined || probes === PROBES) return obstacle;
      await sleep(BEAT_MS);
    }
  }

  private async probe(progress: Progress): Promise<string | undefined> {
    let stream: BinlogStream | undefined;
    try {
      const { version } = await this.checkServer();
      stream = new BinlogStream(this.url, databaseNameOf(this.url), await this.endOfLog(version));
      await this.lease.beat(progress);
      for (const giveUpAt = performance.now() + PROBE_MS; performance.now() < giveUpAt;)
        if ((await stream.next(BEAT_MS)).beat !== undefined) return undefined;
      return "The binlog does not show this database's changes.";
    } catch (error) {
      if (error instanceof DependencyUnavailableError || !(error instanceof Error)) throw error;
      return error.message;
    } finally {
      stream?.close();
    }
  }

  async run(progress: Progress, stopping: AbortSignal): Promise<void> {
    const { server, version } = await this.checkServer();
    const saved = JSON.parse(progress.position ?? 'null') as SavedPosition | null;
    if (saved?.server === server) {
      try {
        await this.follow(saved, progress.capturedUpTo, stopping);
        return;
      } catch (error) {
        if (!(error instanceof PositionLost)) throw error;
        log.warn(
          { err: error },
          'The binlog cannot be read from our position, so an audit will find what was missed',
        );
      }
    }
    // The position first: the audit then covers all that lies before it.
    const end = { ...(await this.endOfLog(version)), server };
    await this.lease.beat(progress);
    await this.announcer.announce(Dirty.ofEverything());
    await this.follow(end, progress.capturedUpTo, stopping);
  }

  private async follow(
    from: SavedPosition,
    capturedUpTo: number | null,
    stopping: AbortSignal,
  ): Promise<void> {
    const confirmed: Progress = { position: JSON.stringify(from), capturedUpTo };
    const stream = new BinlogStream(this.url, databaseNameOf(this.url), from);
    let beatAt = -Infinity;
    try {
      while (!stopping.aborted) {
        const { edits, bulk, position, beat } = await stream.next(
          Math.max(0, beatAt + BEAT_MS - performance.now()),
        );
        if (stream.silentMs > MAX_SILENCE_MS) throw new Error('The binlog stream has gone silent');
        // An event can arrive before its commit is visible. Commits become visible in the log's order, so once a
        // commit of ours has returned, all of this batch is.
        if (!edits.isEmpty || !bulk.isEmpty || performance.now() - beatAt >= BEAT_MS) {
          await this.lease.beat(confirmed);
          beatAt = performance.now();
        }
        await this.announcer.announce(edits, 'edit');
        await this.announcer.announce(bulk, 'bulk');

        if (position) confirmed.position = JSON.stringify({ ...position, server: from.server });
        const isFirst = beat !== undefined && confirmed.capturedUpTo === capturedUpTo;
        confirmed.capturedUpTo = beat ?? confirmed.capturedUpTo;
        // Saved at once, so that readiness need not wait for another beat.
        if (isFirst) beatAt = -Infinity;
        if (!edits.isEmpty) await sleep(GATHER_MS);
      }
      await this.lease.beat(confirmed);
    } finally {
      stream.close();
    }
  }

  private async checkServer(): Promise<{ server: string; version: string }> {
    const rows = await this.database.rowsIn<{ Variable_name: string; Value: string }>(
      'SHOW GLOBAL VARIABLES WHERE Variable_name IN (?)',
      [...Object.keys(NEEDED), 'server_id', 'server_uuid', 'version'],
    );
    const value = (name: string): string => rows.find((row) => row.Variable_name === name)?.Value ?? '';
    const wrong = Object.entries(NEEDED).filter(([name, needed]) => value(name) !== needed);
    if (wrong.length > 0) {
      const settings = wrong.map(([name, needed]) => `${name}=${needed}`).join(', ');
      throw new Error(
        `Binlog capture needs ${settings} on the server. CHANGE_CAPTURE=auto polls without them.`,
      );
    }
    return { server: value('server_uuid') || value('server_id'), version: value('version') };
  }

  private async endOfLog(version: string): Promise<LogPosition> {
    // MySQL 8.2 renamed the statement, and 8.4 dropped the old name.
    const isRenamed = !version.includes('MariaDB') && !/^8\.[01]\./.test(version);
    const status = await this.database.first<{ File: string; Position: number }>(
      isRenamed ? 'SHOW BINARY LOG STATUS' : 'SHOW MASTER STATUS',
    );
    if (!status) throw new Error('The server writes no binlog');
    return { file: status.File, offset: status.Position };
  }
}
