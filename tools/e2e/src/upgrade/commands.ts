import { huojiaAt } from '@huojia/testkit/home';

/** Returns a function that runs one release's command on the shop, and returns its JSON output or throws. */
export const commandOf =
  (program) =>
  async (...args) => {
    const { status, stdout, stderr } = await huojiaAt(program, ...args, '--json');
    if (status !== 0) throw new Error(`huojia ${args.join(' ')} gave ${status}: ${stderr}${stdout}`);
    return JSON.parse(stdout);
  };
