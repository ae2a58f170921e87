import { CommandError } from '../command-error';
import type { HomeState } from '../home/home';
import type { EngineName } from '../home/process-names';
import type { StackSettings } from '../home/stack-settings';
import { installSecuredOpenSearch } from '../runtimes/native/install/secured-opensearch';
import { progress } from '../terminal/output';

interface EngineChoice {
  requested?: EngineName;
  previousState?: HomeState;
  /** False where a container or another machine runs the engine. */
  needsOpenSearch: boolean;
  stack: StackSettings;
}

/** The one asked for, or else the home's own. A new home takes Redis only where no OpenSearch can be had. */
export async function chooseEngine(
  { requested: asked, previousState: before, needsOpenSearch, stack }: EngineChoice,
  signal: AbortSignal,
): Promise<EngineName> {
  const wanted = asked ?? (before && (before.engine ?? 'elasticsearch'));
  if (wanted === 'redis' || !needsOpenSearch) return wanted ?? 'elasticsearch';
  try {
    await installSecuredOpenSearch(stack, signal);
    return 'elasticsearch';
  } catch (error) {
    if (wanted || signal.aborted || !(error instanceof CommandError)) throw error;
    progress(`${error.message}
So this shop searches with Redis, which suits a small catalogue and has no SQL (see docs/redis-index.md).
It keeps to that until you run \`huojia up --engine elasticsearch\`.`);
    return 'redis';
  }
}
