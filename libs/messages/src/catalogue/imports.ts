import { gmall } from './imports/gmall';
import { importCommand } from './imports/import-command';
import { importedRows } from './imports/imported-rows';
import { runs } from './imports/runs';

/** Importing rows and gmall databases, and undoing an import. */
export const imports = { ...gmall, ...importCommand, ...importedRows, ...runs };
