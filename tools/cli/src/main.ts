/** The entry point of the `huojia` command. */
import { createProgram } from './program';
import { reportFailure } from './report-failure';
import { wantsJson } from './terminal/output';

// A closed terminal or pipe must not end a command that still has processes to stop.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

const program = createProgram();
program.parseAsync().catch((error: unknown) => {
  process.exitCode = reportFailure(error, wantsJson(program));
});
