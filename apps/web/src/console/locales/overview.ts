export const zh = {
  title: '概览',
  purpose: '今天的店铺情况，以及需要处理的事。',
  searches: {
    title: '今日搜索',
    link: '搜索统计',
    none: '今天还没有人搜索。',
  },
  missed: {
    title: '近 7 天没搜到的词',
    link: '全部无结果词',
    none: '近 7 天没有落空的搜索。',
    hint: '点击搜索词，可添加同义词或置顶商品。',
  },
  times: '{count} 次',
  soldOut: {
    title: '售罄的畅销商品',
    link: '去补库存',
    none: '在售商品都有货。',
    total: '共 {total} 个在售 SKU 已售罄',
  },
  sales: {
    title: '进行中的秒杀',
    link: '全部秒杀',
    none: '现在没有进行中的秒杀。',
    counts: '{running} 场进行中，{upcoming} 场未开始',
  },
  sync: {
    title: '数据同步',
    link: '查看详情',
    healthy: '同步正常',
    unhealthy: '需要处理',
    backlog: '等待同步的消息：{count} 条',
    problems: {
      captureDown: '商品服务没有响应，无法确认搜索是否最新。',
      queuesDown: '消息队列没有响应，商品的修改暂时进不了搜索。',
      late: '有修改超过一分钟还没有发出，搜索可能不是最新的。',
      dead: '有 {count} 条消息处理失败，等待重新投递。',
      failed: '最近一次核对或重建失败了。',
      drift: '最近一次核对发现 {count} 件商品与搜索不一致。',
    },
  },
};

export const en: typeof zh = {
  title: 'Overview',
  purpose: 'How the shop is doing today, and what needs attention.',
  searches: {
    title: 'Searches today',
    link: 'Analytics',
    none: 'Nobody has searched yet today.',
  },
  missed: {
    title: 'Found nothing in the last 7 days',
    link: 'All no-hit queries',
    none: 'No search came up empty in the last 7 days.',
    hint: 'Open a query to add a synonym or pin goods.',
  },
  times: 'once | {count} times',
  soldOut: {
    title: 'Sold-out best sellers',
    link: 'Restock',
    none: 'Everything on sale is in stock.',
    total: '{total} SKU on sale is sold out | {total} SKUs on sale are sold out',
  },
  sales: {
    title: 'Running flash sales',
    link: 'All sales',
    none: 'No flash sale is running.',
    counts: '{running} running, {upcoming} to come',
  },
  sync: {
    title: 'Sync',
    link: 'Details',
    healthy: 'Healthy',
    unhealthy: 'Needs attention',
    backlog: 'Messages waiting: {count}',
    problems: {
      captureDown: 'The catalogue is not answering, so search may be out of date.',
      queuesDown: 'The queues are not answering, so changes do not reach search.',
      late: 'Some changes have waited over a minute, so search may be out of date.',
      dead: 'Messages that failed, and wait to be replayed: {count}.',
      failed: 'The last audit or rebuild failed.',
      drift: 'Goods that differed from search at the last audit: {count}.',
    },
  },
};
