import { prepare } from './prepare.mjs';

/**
 * Runs a tool that drives the `huojia` command, after installing and building whatever is missing.
 * @param {string} program
 * @param {readonly string[]} others that it starts
 * @returns {Promise<void>}
 */
export async function launch(program, others = []) {
  try {
    await prepare(['cli', program, ...others]);
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exitCode = 1;
    return;
  }
  await import(new URL(`../../../dist/${program}/main.js`, import.meta.url).href);
}
