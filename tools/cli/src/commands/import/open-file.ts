import {
  MAX_FILE_BYTES,
  openCatalogue,
  UnreadableFileError,
  type Catalogue,
  type FileOptions,
} from '@huojia/catalogue-file';
import { problem } from '@huojia/messages';
import { createReadStream, statSync } from 'node:fs';

import { commandLanguage } from '../../terminal/language';
import { progress } from '../../terminal/output';

import { ProblemError } from '../../terminal/problem-error';
import { texts } from './report-texts';

/** A smaller file is checked too quickly to need a progress message. */
const SLOW_TO_CHECK_BYTES = 5_000_000;

export async function openFile(path: string, options: FileOptions): Promise<Catalogue> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new ProblemError(problem('importCommand.noSuchFile', { path }));
  if (!file.isFile()) throw new ProblemError(problem('importCommand.notFile', { path }));
  if (file.size > MAX_FILE_BYTES)
    throw new ProblemError(problem('importCommand.fileTooLarge', { path, megabytes: MAX_FILE_BYTES / 1e6 }));

  if (file.size > SLOW_TO_CHECK_BYTES) progress(texts.checking);
  try {
    return await openCatalogue(() => createReadStream(path), { ...options, language: commandLanguage });
  } catch (error) {
    if (error instanceof UnreadableFileError)
      throw new ProblemError([error.problem, problem('importCommand.nothingImported', {})]);
    throw error;
  }
}
