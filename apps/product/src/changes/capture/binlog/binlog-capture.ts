import { databaseNameOf } from '@huojia/platform/mysql';
import {
  BINLOG_VARIABLE_NAMES,
  DependencyUnavailableError,
  findWrongBinlogVariables,
  log,
  SETTINGS,
} from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../../../settings';
import { ChangeSet } from '../../change-set';
import { ChangePublisher } from '../../publishing/change-publisher';
import { LINGER_MS } from '../../publishing/outbox.worker';
import { CaptureStateRepository, type Checkpoint } from '../capture-state.repository';
import { BinlogStatusRepository } from './binlog-status.repository';
import { BinlogStream, PositionLostError, type BinlogPosition } from './binlog-stream';

const HEARTBEAT_MS = 1000;
/** Our own heartbeats are in the binlog, so a stream that is silent for this long is dead. */
const MAX_SILENCE_MS = 30_000;
const PROBE_TIMEOUT_MS = 5000;
const PROBE_ATTEMPTS = 3;

/** The server's id is saved with the position, because a position means nothing on another server. */
type SavedPosition = BinlogPosition & { server: string };

/** Captures changes by following the database's binlog, as a replica does. */
@Injectable()
export class BinlogCapture {
  constructor(
    private readonly status: BinlogStatusRepository,
    private readonly state: CaptureStateRepository,
    private readonly publisher: ChangePublisher,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /**
   * Returns why the binlog cannot be followed, or undefined if it can. It writes a heartbeat and tries to read it back,
   * because the server's variables do not show a missing grant, a filter on our database or a proxy in between.
   */
  async findProblem(checkpoint: Checkpoint): Promise<string | undefined> {
    // One dropped connection looks the same as a proxy that drops them all, so a failed probe is retried.
    for (let attempt = 1; ; attempt++) {
      const problem = await this.probe(checkpoint);
      if (problem === undefined || attempt === PROBE_ATTEMPTS) return problem;
      await sleep(HEARTBEAT_MS);
    }
  }

  /** Runs until `stopping` is aborted. If it cannot resume from the checkpoint, it requests an audit. */
  async run(checkpoint: Checkpoint, stopping: AbortSignal): Promise<void> {
    const { server, version } = await this.checkServer();
    const saved = JSON.parse(checkpoint.position ?? 'null') as SavedPosition | null;
    if (saved?.server === server) {
      try {
        await this.follow(saved, checkpoint.capturedUpTo, stopping);
        return;
      } catch (error) {
        if (!(error instanceof PositionLostError)) throw error;
        log.warn(
          { err: error },
          'The binlog cannot be read from our position, so an audit will find what was missed',
        );
      }
    }
    // The position is read before the audit is requested, so that the audit covers every change before that position.
    const end = { ...(await this.status.readEndPosition(version)), server };
    await this.state.writeHeartbeat(checkpoint);
    await this.publisher.publish(ChangeSet.ofEverything());
    await this.follow(end, checkpoint.capturedUpTo, stopping);
  }

  private async probe(checkpoint: Checkpoint): Promise<string | undefined> {
    let stream: BinlogStream | undefined;
    try {
      const { version } = await this.checkServer();
      stream = this.openStream(await this.status.readEndPosition(version));
      await this.state.writeHeartbeat(checkpoint);
      const giveUpAt = performance.now() + PROBE_TIMEOUT_MS;
      while (performance.now() < giveUpAt)
        if ((await stream.next(HEARTBEAT_MS)).heartbeat !== undefined) return undefined;
      return "The binlog does not show this database's changes.";
    } catch (error) {
      if (error instanceof DependencyUnavailableError || !(error instanceof Error)) throw error;
      return error.message;
    } finally {
      stream?.close();
    }
  }

  private async follow(
    from: SavedPosition,
    capturedUpTo: number | null,
    stopping: AbortSignal,
  ): Promise<void> {
    const published: Checkpoint = { position: JSON.stringify(from), capturedUpTo };
    const stream = this.openStream(from);
    let lastHeartbeatAt = -Infinity;
    try {
      while (!stopping.aborted) {
        const waitMs = Math.max(0, lastHeartbeatAt + HEARTBEAT_MS - performance.now());
        const { edits, bulk, position, heartbeat } = await stream.next(waitMs);
        if (stream.silentMs > MAX_SILENCE_MS) throw new Error('The binlog stream has gone silent');
        // A binlog event can arrive before its commit is visible. Commits become visible in the binlog's order, so
        // once our own heartbeat has committed, this whole batch is visible.
        if (!edits.isEmpty || !bulk.isEmpty || performance.now() - lastHeartbeatAt >= HEARTBEAT_MS) {
          await this.state.writeHeartbeat(published);
          lastHeartbeatAt = performance.now();
        }
        await this.publisher.publish(edits, 'edit');
        await this.publisher.publish(bulk, 'bulk');

        if (position) published.position = JSON.stringify({ ...position, server: from.server });
        const isFirstHeartbeat = heartbeat !== undefined && published.capturedUpTo === capturedUpTo;
        published.capturedUpTo = heartbeat ?? published.capturedUpTo;
        // The first progress is saved at once, so that readiness need not wait for another interval.
        if (isFirstHeartbeat) lastHeartbeatAt = -Infinity;
        if (!edits.isEmpty) await sleep(LINGER_MS);
      }
      await this.state.writeHeartbeat(published);
    } finally {
      stream.close();
    }
  }

  private openStream(from: BinlogPosition): BinlogStream {
    const url = this.settings.PRODUCT_MYSQL_URL;
    return new BinlogStream(url, databaseNameOf(url), from);
  }

  /** Throws unless the server logs full rows. */
  private async checkServer(): Promise<{ server: string; version: string }> {
    const names = [...BINLOG_VARIABLE_NAMES, 'server_id', 'server_uuid', 'version'];
    const variables = await this.status.readVariables(names);
    const valueOf = (name: string): string => variables.get(name) ?? '';
    const wrong = findWrongBinlogVariables(valueOf);
    if (wrong.length > 0) {
      const settings = wrong.map(([name, required]) => `${name}=${required}`).join(', ');
      throw new Error(
        `Binlog capture needs ${settings} on the server. CHANGE_CAPTURE=auto polls without them.`,
      );
    }
    return { server: valueOf('server_uuid') || valueOf('server_id'), version: valueOf('version') };
  }
}
