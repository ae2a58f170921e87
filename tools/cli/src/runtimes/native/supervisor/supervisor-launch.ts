import { join } from 'node:path';
import { builtHash } from '../../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../../checkout';
import type { LaunchSpec } from '../process-records';

export const SUPERVISOR = 'supervisor';

/** The supervisor runs in a shell loop. Each of the two restarts the other. */
export function supervisorLaunch(): LaunchSpec {
  const loop = 'while [ -d run ]; do "$@"; sleep 1; done';
  const program = join(checkoutRoot, 'dist/cli/supervisor.js');
  return {
    command: ['sh', '-c', loop, 'huojia-supervisor', process.execPath, '--max-semi-space-size=1', program],
    // The build's hash is part of the launch, so that a new build replaces the running supervisor.
    env: { HUOJIA_BUILD: builtHash(checkoutRoot, 'cli') ?? '' },
  };
}
