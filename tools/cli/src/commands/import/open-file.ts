import {
  MAX_FILE_BYTES,
  openCatalogue,
  UnreadableFileError,
  type Catalogue,
  type FileOptions,
} from '@huojia/catalogue-file';
import { createReadStream, statSync } from 'node:fs';
import { CommandError } from '../../command-error';
import { progress } from '../../terminal/output';
import { printable } from '../../terminal/printable';

/** A smaller file is checked too quickly to need a progress message. */
const SLOW_TO_CHECK_BYTES = 5_000_000;

export async function openFile(path: string, options: FileOptions): Promise<Catalogue> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new CommandError(`There is no file ${path}.`);
  if (!file.isFile()) {
    throw new CommandError(`${path} is a folder or a pipe. An import needs a file, which it reads twice.`);
  }
  if (file.size > MAX_FILE_BYTES) throw new CommandError(`${path} is larger than 500 MB. Split it.`);

  if (file.size > SLOW_TO_CHECK_BYTES) progress('Checking the file…');
  try {
    return await openCatalogue(() => createReadStream(path), options);
  } catch (error) {
    if (error instanceof UnreadableFileError) {
      throw new CommandError(`${error.message.split('\n').map(printable).join('\n')}\nNothing was imported.`);
    }
    throw error;
  }
}
