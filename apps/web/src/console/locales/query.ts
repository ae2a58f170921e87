export const zh = {
  title: 'SQL 查询',
  purpose: '用 SELECT 查询在售商品。表名是 goods；用 SELECT * FROM goods LIMIT 1 可查看所有列。',
  sql: '查询语句',
  run: '运行',
  shortcut: '或按 Ctrl + Enter',
  download: '下载 CSV',
  result: '查询结果',
  rows: '共 {count} 行',
  firstRows: '共 {count} 行，这里显示前 {shown} 行。CSV 包含全部。',
};

export const en: typeof zh = {
  title: 'SQL',
  purpose:
    'Ask about the goods on sale with a SELECT. The table is goods, and SELECT * FROM goods LIMIT 1 shows its columns.',
  sql: 'Query',
  run: 'Run',
  shortcut: 'or press Ctrl + Enter',
  download: 'Download CSV',
  result: 'Answer',
  rows: 'Rows: {count}',
  firstRows: 'The first {shown} of {count} rows. The CSV file has them all.',
};
