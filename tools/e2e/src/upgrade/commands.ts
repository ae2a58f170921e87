import { huojiaAt } from '@huojia/testkit/home';

/** Runs one release's command on the shop. A run that fails throws, and one that succeeds gives its JSON. */
export const commandOf =
  (program) =>
  async (...args) => {
    const { status, stdout, stderr } = await huojiaAt(program, ...args, '--json');
    if (status !== 0) throw new Error(`huojia ${args.join(' ')} gave ${status}: ${stderr}${stdout}`);
    return JSON.parse(stdout);
  };
