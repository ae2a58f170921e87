export const zh = {
  title: '筛选项',
  purpose: '隐藏、排序或改名顾客用来筛选的属性。设置只用于该分类自己的页面，不含下级分类。',
  noCategory: '默认（所有没有单独设置的页面）',
  settings: '设置',
  noSettings: '还没有设置，最能区分商品的属性会自动排在前面。',
  add: '要调整的属性',
  show: '显示方式',
  shows: {
    first: '按此顺序靠前',
    auto: '自动排序',
    never: '隐藏',
  },
  rename: '改名为',
  noColon: '名称不能含有冒号',
  listed: '顾客现在看到的',
  noneListed: '这个页面没有可筛选的属性。',
  unsaved: '有未保存的修改。',
};

export const en: typeof zh = {
  title: 'Facets',
  purpose:
    'Hide, order and rename the attributes that shoppers filter by. A setting is for that category’s own page, and not those beneath it.',
  noCategory: 'Default, for every page with no setting of its own',
  settings: 'Settings',
  noSettings: 'None yet, so the attributes that best divide the goods come first.',
  add: 'Attribute to set',
  show: 'Listing',
  shows: {
    first: 'First, in this order',
    auto: 'Automatic',
    never: 'Hidden',
  },
  rename: 'Rename to',
  noColon: 'A name cannot contain a colon',
  listed: 'What shoppers see now',
  noneListed: 'This page has no attributes to filter by.',
  unsaved: 'There are unsaved changes.',
};
