import { migration } from '@huojia/mysql';

export const recordImports = migration('RecordImports1798761600003', []);
