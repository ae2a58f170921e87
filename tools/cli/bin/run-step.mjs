import { spawn } from 'node:child_process';

/** @type {readonly NodeJS.Signals[]} */
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs a step with its output on stderr, which leaves stdout to `--json`. The step ends when we are told to.
 * @param {string} command
 * @param {readonly string[]} args
 * @param {{ cwd: string, failure: string, shell?: boolean }} options
 * @returns {Promise<void>}
 */
export function runStep(command, args, { cwd, failure, shell = false }) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd, shell, stdio: ['ignore', 2, 2] });
    const stop = () => child.kill('SIGTERM');
    for (const signal of stopSignals) process.on(signal, stop);
    child.on('error', () => reject(new Error(`${command} is not installed, or is not on PATH.`)));
    child.on('close', (code) => {
      for (const signal of stopSignals) process.off(signal, stop);
      if (child.killed) reject(new Error('Interrupted.'));
      else if (code === 0) resolve();
      else reject(new Error(failure));
    });
  });
}
