import { outsideNpmRun } from '@huojia/testkit/own-shop';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Returns the path of the first release's command. The build is a script, so that `.ci/run` can start it early. */
export const buildFirstRelease = () =>
  execFileSync(process.execPath, [join(__dirname, 'build-release.mjs')], {
    env: outsideNpmRun,
    encoding: 'utf8',
  }).trim();
