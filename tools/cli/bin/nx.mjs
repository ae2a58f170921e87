// Runs Nx for the npm scripts, after installing the npm packages if they are missing.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { installPackages } from './install-packages.mjs';
import { clearNxFileHashes, nxCommand } from './nx-command.mjs';
import { STOP_SIGNALS } from './run-step.mjs';

const root = fileURLToPath(new URL('../../..', import.meta.url));
await installPackages(root);

clearNxFileHashes(root);
const { args, env } = nxCommand(root, process.argv.slice(2));
const nx = spawn(process.execPath, args, { cwd: root, env, stdio: 'inherit' });
for (const signal of STOP_SIGNALS) process.on(signal, () => nx.kill(signal));
nx.on('exit', (code) => process.exit(code ?? 1));
