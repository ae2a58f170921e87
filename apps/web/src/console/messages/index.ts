import { mapValues } from 'es-toolkit';
import * as account from './account';
import * as analytics from './analytics';
import * as attributes from './attributes';
import * as blocklist from './blocklist';
import * as brands from './brands';
import * as categories from './categories';
import * as controls from './controls';
import * as feedback from './feedback';
import * as forms from './forms';
import * as goods from './goods';
import * as health from './health';
import * as history from './history';
import * as merging from './merging';
import * as posts from './posts';
import * as query from './query';
import * as sales from './sales';
import * as shell from './shell';
import * as signIn from './sign-in';
import * as spus from './spus';
import * as sync from './sync';
import * as team from './team';
import * as transfer from './transfer';
import * as workbench from './workbench';

const sections = {
  account,
  analytics,
  attributes,
  blocklist,
  brands,
  categories,
  controls,
  feedback,
  forms,
  goods,
  health,
  history,
  merging,
  posts,
  query,
  sales,
  shell,
  signIn,
  spus,
  sync,
  team,
  transfer,
  workbench,
};

export const messages = {
  zh: mapValues(sections, ({ zh }) => zh),
  en: mapValues(sections, ({ en }) => en),
};
