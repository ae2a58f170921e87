export const zh = {
  title: '标签',
  purpose: '给商品打上“双11”这样的标签，供专题和规则选用。标签不会变成规格。',
  tagGoods: '批量打标签',
  lines: '标签（每行一个）',
  change: '操作',
  changes: {
    add: '添加这些标签',
    remove: '移除这些标签',
  },
  counts: '{total} 个 SKU，{onSale} 个在售',
  outcome: '已修改 {updated} 个 SKU，{unchanged} 个无需修改。',
  sheetHint: 'CSV 或 Excel 文件，须有“货号”一列。',
  deleteNote: '将从全部 {count} 个 SKU 上移除这个标签，按它筛选的专题和规则将不再包含这些商品。',
};

export const en: typeof zh = {
  title: 'Tags',
  purpose:
    'Tag goods, as with “Black Friday”, for collections and rules to select. A tag never becomes a variant.',
  tagGoods: 'Tag goods',
  lines: 'Tags, one a line',
  change: 'Action',
  changes: {
    add: 'Add these tags',
    remove: 'Remove these tags',
  },
  counts: 'SKUs: {total} · On sale: {onSale}',
  outcome: 'SKUs changed: {updated}. Already right: {unchanged}.',
  sheetHint: 'A CSV or Excel file with the column “sku”.',
  deleteNote:
    'It is removed from all its SKUs ({count}), so collections and rules that select it no longer include them.',
};
