#!/usr/bin/env node
// Nothing is imported before this check, so that an old Node gets a message and not a syntax error.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Huojia needs Node.js 20.19 or newer, and this is ${process.version}. Install a newer one.`);
  process.exit(1);
}

import('./prepare.mjs')
  // Only the CLI is built here, because `down` and `logs` must work while a service does not compile.
  .then(({ prepare }) => prepare(['cli']))
  .then(
    () => import(new URL('../../../dist/cli/main.js', import.meta.url).href),
    (/** @type {Error} */ error) => {
      console.error(error.message);
      if (process.argv.includes('--json')) console.log(JSON.stringify({ error: error.message }));
      process.exitCode = 1;
    },
  );
