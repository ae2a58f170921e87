import { spawn } from 'node:child_process';

/** @type {readonly NodeJS.Signals[]} */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A step ran to its end, and exited with an error code. */
export class StepFailedError extends Error {
  /**
   * @param {string} message
   * @param {string} output What the step printed, if that was captured.
   */
  constructor(message, output) {
    super(message);
    this.output = output;
  }
}

/**
 * Runs one step of the set-up as a child process, and stops it if this process receives a stop signal.
 * Its output goes to stderr unless it is captured, because stdout is reserved for `--json`.
 * @param {string} command
 * @param {readonly string[]} args
 * @param {{ cwd: string, failure: string, env?: NodeJS.ProcessEnv, shell?: boolean, captureOutput?: boolean }} options
 *   `failure` is the message of the error that is thrown if the step fails.
 * @returns {Promise<void>}
 */
export function runStep(command, args, { cwd, failure, env, shell = false, captureOutput = false }) {
  return new Promise((resolve, reject) => {
    const destination = captureOutput ? 'pipe' : 2;
    const child = spawn(command, args, { cwd, env, shell, stdio: ['ignore', destination, destination] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }

    const stop = () => child.kill('SIGTERM');
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
    child.on('error', () => reject(new Error(`${command} is not installed, or is not on PATH.`)));
    child.on('close', (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      if (child.killed) reject(new Error('Interrupted.'));
      else if (code === 0) resolve();
      else reject(new StepFailedError(failure, output));
    });
  });
}
