interface Tag {
  name: string;
  description: string;
  paths: RegExp;
}

/** A route gets the first tag that matches its path. */
export const TAGS: readonly Tag[] = [
  {
    name: 'Search',
    description: 'Search, suggestions, recommendations and collections',
    paths: /^\/api\/list/,
  },
  { name: 'InstantSearch', description: "Algolia's protocol, with no envelope", paths: /^\/1\// },
  { name: 'Items', description: 'Item pages and the category tree', paths: /^\/api\/(item|product)\// },
  {
    name: 'Access',
    description: 'Staff accounts, their sign-in, and API keys',
    paths: /^\/admin\/(acl|product\/apiKeys)/,
  },
  {
    name: 'Webhooks',
    description: 'Subscriptions to events, and their deliveries',
    paths: /^\/admin\/product\/webhook/,
  },
  { name: 'Transfer', description: 'Imports and exports', paths: /^\/admin\/product\/(import|export)\// },
  {
    name: 'Prices',
    description: 'Scheduled prices',
    paths: /^\/admin\/product\/(priceSchedules|previewPrices)/,
  },
  { name: 'Pictures', description: 'Uploaded pictures', paths: /^\/(files\/|admin\/product\/fileUpload)/ },
  {
    name: 'Catalogue',
    description: 'SKUs, SPUs, brands, categories, attributes and tags',
    paths: /^\/admin\/product\//,
  },
  { name: 'Orders', description: "The orders of the shop's checkout", paths: /^\/admin\/list\/orders/ },
  {
    name: 'Indexing',
    description: 'The state of the index, audits and rebuilds',
    paths: /^\/admin\/list\/(sync|audit|reindex|jobs|deadLetters|pending|semantic)/,
  },
  {
    name: 'Learning',
    description: 'Learned rankings, suggested synonyms and the data of visitors',
    paths: /^\/admin\/list\/(learn|suggestedSynonyms|visitors)/,
  },
  {
    name: 'Reports',
    description: 'Search analytics, explanations and SQL',
    paths: /^\/admin\/list\/(analytics|explain|sql)/,
  },
  {
    name: 'Merchandising',
    description: 'Rules, synonyms, collections and other settings of search',
    paths: /^\/admin\/list\//,
  },
  { name: 'Sales', description: 'Flash sales and their orders', paths: /^\/(api|admin)\/activity\// },
  {
    name: 'Shoppers',
    description: "Shoppers' accounts and sign-in",
    paths: /^\/(api\/user\/(passport|auth\/(profile|password))|admin\/user\/shoppers)/,
  },
  { name: 'Feed', description: 'Posts and follows', paths: /^\/(api|admin)\/user\// },
  {
    name: 'Health',
    description: 'The state of the shop and of each service',
    paths: /^(\/admin)?\/health\//,
  },
];
