import { findVersionProblem, type ServerProduct } from '@huojia/platform/runtime';

/** A problem harms the shop now, or can lose data. A warning may do so later. */
export type Finding =
  { level: 'ok'; message: string } | { level: 'warning' | 'problem'; message: string; remedy: string };

export const ok = (message: string): Finding => ({ level: 'ok', message });
export const warning = (message: string, remedy: string): Finding => ({ level: 'warning', message, remedy });
export const problem = (message: string, remedy: string): Finding => ({ level: 'problem', message, remedy });

export const GB = 1e9;
export const formatGb = (bytes: number): string => `${(bytes / GB).toFixed(1)} GB`;

export function checkVersion(server: ServerProduct, version: string): Finding {
  const tooOld = findVersionProblem(server, version);
  return tooOld === undefined ? ok(`${server} ${version}.`) : problem(tooOld, `Upgrade ${server}.`);
}
