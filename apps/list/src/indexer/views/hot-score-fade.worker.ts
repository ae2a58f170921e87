import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { HotScoreRepository } from '../hot-score/hot-score.repository';

const POLL_MS = 1000;
/**
 * All of a shop's scores may be due at once, so they are faded at this pace. The result cache can tell which searches
 * a write of this size affects, whereas a larger one empties it.
 */
const SCORES_PER_RUN = 100;

/** Lets hot scores fade, so that last year's favourite does not lead for ever. `HotScoreWorker` then indexes them. */
@Injectable()
export class HotScoreFadeWorker {
  constructor(
    private readonly scores: HotScoreRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Fading hot scores', POLL_MS, () => this.fadeDueScores());
  }

  private async fadeDueScores(): Promise<void> {
    // While the engine is slow or down, fading waits, so that no backlog builds up ahead of new views.
    const room = SCORES_PER_RUN - (await this.scores.countClaimable(SCORES_PER_RUN));
    if (room > 0) await this.scores.fadeDue(room);
  }
}
