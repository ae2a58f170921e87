import { toWorded } from '@huojia/messages';
import { provokeEvery } from '@huojia/testkit/chinese-text';
import { attempt } from 'es-toolkit';
import { checkNewId } from '../src/database/safe-ids';

provokeEvery(
  'catalogue',
  {
    'ids.exhausted': () => {
      const [error] = attempt(() => checkNewId('sku_info', 2 ** 53));
      return error.rejection.problems.map((problem) => toWorded(problem, 'zh'));
    },
  },
  { prefixes: ['ids.'] },
);
