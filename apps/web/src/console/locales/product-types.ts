export const zh = {
  type: '品类',
  unknown: '未识别',
  corrected: '已纠正',
  correct: '纠正品类',
  undo: '撤销纠正',
  scope: '对这个商品的所有规格、所有搜索词生效。',
  find: '查找品类，如：手机壳',
  found: '没有这个品类，换个叫法或更宽泛的词试试。 | 找到 1 个品类 | 找到 {count} 个品类',
};

export const en: typeof zh = {
  type: 'Type',
  unknown: 'unknown',
  corrected: 'Corrected',
  correct: 'Correct the type',
  undo: 'Undo the correction',
  scope: 'This applies to every variant of the product, in every search.',
  find: 'Find a type, such as phone case',
  found: 'No such type. Try another name, or a broader one. | 1 type found | {count} types found',
};
