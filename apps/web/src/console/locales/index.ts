import { mapValues } from 'es-toolkit';
import * as account from './account';
import * as analytics from './analytics';
import * as attributes from './attributes';
import * as banners from './banners';
import * as blocklist from './blocklist';
import * as brands from './brands';
import * as bulkEdits from './bulk-edits';
import * as categories from './categories';
import * as collections from './collections';
import * as facets from './facets';
import * as feedback from './feedback';
import * as forms from './forms';
import * as goods from './goods';
import * as goodsSelection from './goods-selection';
import * as health from './health';
import * as history from './history';
import * as layout from './layout';
import * as learning from './learning';
import * as lists from './lists';
import * as merchandising from './merchandising';
import * as merging from './merging';
import * as overview from './overview';
import * as periods from './periods';
import * as posts from './posts';
import * as prices from './prices';
import * as productTypes from './product-types';
import * as query from './query';
import * as rules from './rules';
import * as sales from './sales';
import * as savedSearch from './saved-search';
import * as signIn from './sign-in';
import * as spus from './spus';
import * as sync from './sync';
import * as tags from './tags';
import * as team from './team';
import * as transfer from './transfer';
import * as webhooks from './webhooks';
import * as workbench from './workbench';

/** One section per feature, each with its Chinese and English messages. A page's section is named after its route. */
const sections = {
  account,
  analytics,
  attributes,
  banners,
  blocklist,
  brands,
  bulkEdits,
  categories,
  collections,
  facets,
  feedback,
  forms,
  goods,
  goodsSelection,
  health,
  history,
  layout,
  learning,
  lists,
  merchandising,
  merging,
  overview,
  periods,
  posts,
  prices,
  productTypes,
  query,
  rules,
  sales,
  savedSearch,
  signIn,
  spus,
  sync,
  tags,
  team,
  transfer,
  webhooks,
  workbench,
};

export const messages = {
  zh: mapValues(sections, ({ zh }) => zh),
  en: mapValues(sections, ({ en }) => en),
};
