export const zh = {
  title: '定时调价',
  purpose: '到时自动改价，结束后自动恢复。时段重叠时，取最低价。',
  create: '新建调价',
  edit: '编辑调价',
  view: '查看价格',
  end: '立即结束',
  endTitle: '立即结束“{name}”？',
  endNote: '商品会在几秒内恢复原价，这次调价的记录会保留。',
  deleteNote: '它的价格会一并删除；若正在进行，商品立即恢复原价。',
  imported: '来自导入',
  importedNote:
    '这次调价来自导入的文件，再次导入会恢复文件中的促销价和日期。要保留这里的改动，请同时修改文件。',
  regular: '日常价',
  scheduled: '活动价',
  reduction: '调价方式',
  reductions: {
    percent: '按日常价减百分比',
    price: '统一价格',
  },
  amounts: {
    percent: '减价百分比',
    price: '活动价',
  },
  percentHint: '填 20 即八折，四舍五入到分。',
  sheetHint: 'CSV 或 Excel 文件，须有“货号”和“价格”两列。',
};

export const en: typeof zh = {
  title: 'Price schedules',
  purpose: 'Prices that start and end by themselves. Where schedules overlap, the lowest price wins.',
  create: 'New schedule',
  edit: 'Edit a schedule',
  view: 'See prices',
  end: 'End now',
  endTitle: 'End “{name}” now?',
  endNote: 'Its prices stop applying within seconds, and the schedule stays in the list.',
  deleteNote: 'Its prices are deleted with it. If it is running, they stop applying at once.',
  imported: 'Imported',
  importedNote:
    'This schedule came from a file, and the next import restores the sale prices and dates in that file. To keep your change, make it in the file too.',
  regular: 'Regular price',
  scheduled: 'Scheduled price',
  reduction: 'Reduction',
  reductions: {
    percent: 'A percentage off the regular price',
    price: 'One price for all',
  },
  amounts: {
    percent: 'Percent off',
    price: 'Scheduled price',
  },
  percentHint: '20 turns 100.00 into 80.00. Prices are rounded to the cent.',
  sheetHint: 'A CSV or Excel file with the columns “sku” and “price”.',
};
