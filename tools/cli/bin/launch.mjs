import { prepare } from './prepare.mjs';

/**
 * Runs a tool that drives the `huojia` command, after installing and building whatever is missing.
 * @param {string} program
 * @param {readonly string[]} helperPrograms The other programs that the tool starts.
 * @returns {Promise<void>}
 */
export async function launch(program, helperPrograms = []) {
  try {
    await prepare(['cli', program, ...helperPrograms]);
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exitCode = 1;
    return;
  }
  await import(new URL(`../../../dist/${program}/main.js`, import.meta.url).href);
}
