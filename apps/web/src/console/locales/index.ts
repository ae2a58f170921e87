import { mapValues } from 'es-toolkit';
import * as account from './account';
import * as analytics from './analytics';
import * as attributes from './attributes';
import * as blocklist from './blocklist';
import * as brands from './brands';
import * as categories from './categories';
import * as feedback from './feedback';
import * as forms from './forms';
import * as goods from './goods';
import * as health from './health';
import * as history from './history';
import * as layout from './layout';
import * as lists from './lists';
import * as merchandising from './merchandising';
import * as merging from './merging';
import * as posts from './posts';
import * as productTypes from './product-types';
import * as query from './query';
import * as sales from './sales';
import * as signIn from './sign-in';
import * as spus from './spus';
import * as sync from './sync';
import * as team from './team';
import * as transfer from './transfer';
import * as workbench from './workbench';

/** One section per feature, each with its Chinese and English messages. A page's section is named after its route. */
const sections = {
  account,
  analytics,
  attributes,
  blocklist,
  brands,
  categories,
  feedback,
  forms,
  goods,
  health,
  history,
  layout,
  lists,
  merchandising,
  merging,
  posts,
  productTypes,
  query,
  sales,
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
