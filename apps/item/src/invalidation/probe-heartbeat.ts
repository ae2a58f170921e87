import { Heartbeat } from '@huojia/platform/cache';
import { Injectable } from '@nestjs/common';

/** This must be under a second, which is the longest that a stale page may be served after a change. */
const TIMEOUT_MS = 900;

/** A heartbeat that is alive while the probes of `ProbeWorker` come back promptly. */
@Injectable()
export class ProbeHeartbeat extends Heartbeat {
  constructor() {
    super(TIMEOUT_MS);
  }
}
