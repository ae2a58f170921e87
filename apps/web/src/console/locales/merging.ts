export const zh = {
  duplicates: '疑似重复',
  help: '这些名称几乎相同，可能是同一个的不同写法。',
  skus: '{total} 个 SKU',
  merge: '合并',
  merged: '已合并',
  title: '合并“{name}”',
  into: '并入',
  duplicatesTitle: '合并疑似重复项',
  chooseTarget: '保留哪一个？',
  chooseSources: '并入哪些？',
  warning: '{sources}下的全部内容将归入“{target}”，{sources}随后被删除。此操作无法撤销。',
};

export const en: typeof zh = {
  duplicates: 'Near-duplicates',
  help: 'These names are nearly the same, so they may be one thing typed twice.',
  skus: '{total} SKU | {total} SKUs',
  merge: 'Merge',
  merged: 'Merged',
  title: 'Merge “{name}”',
  into: 'Merge into',
  duplicatesTitle: 'Merge near-duplicates',
  chooseTarget: 'Which one stays?',
  chooseSources: 'Which go into it?',
  warning:
    'Everything in {sources} goes to “{target}”, and {sources} will be deleted. This cannot be undone.',
};
