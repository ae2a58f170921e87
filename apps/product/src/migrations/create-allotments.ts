import { migration } from '@huojia/mysql';

export const createAllotments = migration('CreateAllotments1798761600002', []);
