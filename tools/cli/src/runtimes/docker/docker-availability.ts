import { runProgram, succeeds } from '../../run-program';

/** Returns the reason and how to fix it, or undefined if Docker can be used. */
export async function whyDockerIsUnavailable(): Promise<string | undefined> {
  const works = (...args: string[]): Promise<boolean> =>
    succeeds(runProgram('docker', args, { signal: AbortSignal.timeout(20_000) }));
  if (!(await works('--version')))
    return 'Docker is not installed. Install it. Without it, Huojia runs only on Debian and Ubuntu (WSL 2 included).';
  if (!(await works('info'))) {
    return 'No Docker engine answers. Start Docker, and check that `docker info` works for this user.';
  }
  if (!(await works('compose', 'version')))
    return 'Docker Compose is missing. Install the Compose plugin for Docker.';
  return undefined;
}
