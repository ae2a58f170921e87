import { Heartbeat } from '@huojia/platform/cache';
import { Injectable } from '@nestjs/common';

/** It is under a second, the longest that a page may be served after a change. */
const TIMEOUT_MS = 900;

/** Is alive while the probes of `ProbeWorker` come back promptly. */
@Injectable()
export class ProbeHeartbeat extends Heartbeat {
  constructor() {
    super(TIMEOUT_MS);
  }
}
