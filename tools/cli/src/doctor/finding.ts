import { problem, type Problem } from '@huojia/messages';
import { findVersionProblem, OLDEST_VERSIONS, type ServerProduct } from '@huojia/platform/runtime';
import { say } from '../terminal/language';

/** A problem harms the shop now, or can lose data. A warning may do so later. */
export type Finding = Problem &
  ({ level: 'ok'; message: string } | { level: 'warning' | 'problem'; message: string; remedy: string });

/** Unless the level is `ok`, the last line of the catalogue's text is the remedy. */
export function finding(level: Finding['level'], found: Problem): Finding {
  const text = say(found);
  if (level === 'ok') return { level, message: text, ...found };
  const lastBreak = text.lastIndexOf('\n');
  return { level, message: text.slice(0, lastBreak), remedy: text.slice(lastBreak + 1), ...found };
}

export function checkVersion(name: ServerProduct, version: string): Finding {
  return findVersionProblem(name, version) === undefined
    ? finding('ok', problem('doctor.version', { kind: 'supported', name, version }))
    : finding(
        'problem',
        problem('doctor.version', { kind: 'tooOld', name, version, oldest: OLDEST_VERSIONS[name] }),
      );
}
