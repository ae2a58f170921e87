import { problem, type Problem } from '@huojia/messages';
import { runProgram, succeeds } from '../../run-program';

/** Returns the reason and how to fix it, or undefined if Docker can be used. */
export async function whyDockerIsUnavailable(): Promise<Problem | undefined> {
  const works = (...args: string[]): Promise<boolean> =>
    succeeds(runProgram('docker', args, { signal: AbortSignal.timeout(20_000) }));
  if (!(await works('--version'))) return problem('command.runtimeUnavailable', { kind: 'noDocker' });
  if (!(await works('info'))) {
    return problem('command.runtimeUnavailable', { kind: 'noEngine' });
  }
  if (!(await works('compose', 'version')))
    return problem('command.runtimeUnavailable', { kind: 'noCompose' });
  return undefined;
}
