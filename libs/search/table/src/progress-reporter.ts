import type { Problem } from '@huojia/messages';

export interface ProgressReporter {
  progress: (step: string, done: number, total: number) => void;
  log: (message: string) => void;
  warn: (warning: Problem) => void;
}
