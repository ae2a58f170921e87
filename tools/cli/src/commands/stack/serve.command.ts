import { Argument, type Command } from 'commander';
import { sourcesHash } from '../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../checkout';
import { publishPages } from '../../config/publish-pages';
import { openHome } from '../../home/home';
import { serviceNames, type ServiceName } from '../../home/process-names';
import { waitUntilResponding } from '../../runtimes/readiness';
import { runtimeOf } from '../../stack/choose-runtime';
import { Stack } from '../../stack/stack';
import { abortOnInterrupt, sleepUnlessAborted } from '../../terminal/interruption';
import { printResult, progress, wantsJson } from '../../terminal/output';

type App = ServiceName | 'web';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run one app from its sources behind the gateway, reloading on change (`nx serve APP`)')
    .addArgument(new Argument('<app>', 'a service, or the pages').choices([...serviceNames, 'web']))
    .action(async (service: App, _options: unknown, command: Command) => {
      const signal = abortOnInterrupt();
      const stack = new Stack(openHome(command));
      await stack.up({ dev: true }, signal);
      const runtime = runtimeOf(stack.home);
      const status = await stack.status();
      printResult(command, status, `Serving ${service} behind ${status.url}. Edits reload it; Ctrl-C ends.`);

      await Promise.all([
        reloadOnChange(stack, service, signal),
        wantsJson(command) || service === 'web' ? undefined : runtime.followLogs([service], 0, signal),
      ]);

      await stack.home.withLock(undefined, async () => {
        // Unless the shop was stopped meanwhile, the service keeps running as `up` would run it.
        if ((await runtime.status()).every(({ up }) => !up)) return;
        if (service !== 'web') await runtime.start([service], new AbortController().signal);
        progress('The shop is still running in the background. `huojia down` stops it.');
      });
    });
}

/**
 * Reloads the app when its sources change. It polls, because file events are unreliable on network drives, in WSL and
 * with editors that save by renaming.
 */
async function reloadOnChange(stack: Stack, service: App, signal: AbortSignal): Promise<void> {
  const runtime = runtimeOf(stack.home);
  let served: string | undefined;
  do {
    const sources = sourcesHash(checkoutRoot, service);
    if (sources === served) continue;
    served = sources;
    try {
      await stack.home.withLock(signal, async () => {
        if (service === 'web') return publishPages(stack.home);
        await runtime.reload(service, signal);
        await waitUntilResponding(runtime, service, signal);
      });
      progress(`${service} is running the present sources.`);
    } catch (error) {
      if (!signal.aborted) progress(`${(error as Error).message}\nWaiting for the next edit.`);
    }
  } while (await sleepUnlessAborted(500, signal));
}
