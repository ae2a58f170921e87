export const zh = {
  start: '开始时间',
  end: '结束时间',
  zone: '时区：{zone}。',
  optional: '开始留空即刻生效，结束留空一直有效。',
  always: '一直有效',
  between: '{start} 至 {end}',
  from: '{start} 起',
  until: '至 {end}',
  waiting: '未开始',
  running: '进行中',
  over: '已结束',
  optionalStart: '开始留空即刻生效。',
};

export const en: typeof zh = {
  start: 'Starts',
  end: 'Ends',
  zone: 'Times are in {zone}.',
  optional: 'With no start it applies at once, and with no end it lasts.',
  always: 'Always',
  between: '{start} to {end}',
  from: 'From {start}',
  until: 'Until {end}',
  waiting: 'Waiting',
  running: 'Running',
  over: 'Over',
  optionalStart: 'With no start it applies at once.',
};
