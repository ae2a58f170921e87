import { problem } from '@huojia/messages';
import { CommandError } from '../command-error';
import type { HomeState } from '../home/home';
import type { EngineName } from '../home/process-names';
import type { StackSettings } from '../home/stack-settings';
import { installSecuredOpenSearch } from '../runtimes/native/install/secured-opensearch';
import { warn } from '../terminal/output';

interface EngineChoice {
  requested?: EngineName;
  previousState?: HomeState;
  /** Whether OpenSearch must be installed here. False if a container or another machine runs the engine. */
  needsOpenSearch: boolean;
  stack: StackSettings;
}

/**
 * Returns the requested engine, or else the home's current one. A new home falls back to Redis if OpenSearch cannot be
 * installed.
 */
export async function chooseEngine(
  { requested, previousState, needsOpenSearch, stack }: EngineChoice,
  signal: AbortSignal,
): Promise<EngineName> {
  const wanted = requested ?? (previousState && (previousState.engine ?? 'elasticsearch'));
  if (wanted === 'redis' || !needsOpenSearch) return wanted ?? 'elasticsearch';
  try {
    await installSecuredOpenSearch(stack, signal);
    return 'elasticsearch';
  } catch (error) {
    if (wanted || signal.aborted || !(error instanceof CommandError)) throw error;
    warn(problem('command.startWarning', { kind: 'redisEngine', cause: error.message }));
    return 'redis';
  }
}
