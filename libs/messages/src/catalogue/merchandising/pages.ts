import { wording } from '../../wording';

const CHINESE_USERS = { banner: '横幅', rule: '规则' };

/** Collections, banners and facets, and the periods and links that they take. */
export const pages = {
  'collection.badSlug': wording({
    en: () => 'may have only letters, digits, Chinese characters, - and _',
    zh: () => '只能包含汉字、字母、数字、`-` 和 `_`',
  }),
  'collection.reservedSlug': wording<{ slug: string }>({
    en: ({ slug }) => `must not be "${slug}", which is reserved`,
    zh: ({ slug }) => `“${slug}”是系统保留的网址，请换一个`,
  }),
  'collection.slugTaken': wording<{ title: string }>({
    en: ({ title }) => `the collection "${title}" already has this address`,
    zh: ({ title }) => `专题“${title}”已经用了这个网址，请换一个`,
  }),
  'collection.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no collection ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的专题，它可能已被删除，请重新选择`,
  }),
  'collection.inUse': wording<{ user: keyof typeof CHINESE_USERS; id: number; name?: string }>({
    en: ({ user, id, name }) =>
      `${user} ${id}${name ? ` ("${name}")` : ''} is for this collection, so remove that first`,
    zh: ({ user, id, name }) =>
      `${name ? `${CHINESE_USERS[user]}“${name}”` : `编号为 ${id} 的${CHINESE_USERS[user]}`}还在使用这个专题，请先删除它`,
  }),

  'facet.colonInName': wording({ en: () => 'cannot contain ":"', zh: () => '不能包含英文冒号，请去掉' }),
  'facet.repeatedAttribute': wording({
    en: () => 'names an attribute more than once',
    zh: () => '同一个属性设置了不止一次，请只保留一处',
  }),
  'facet.twoCategories': wording({
    en: () => 'may name only one category',
    zh: () => '一次只能设置一个分类的筛选项',
  }),

  'period.notTime': wording({
    en: () => 'must be a time with its offset, such as 2027-01-01T10:00:00+08:00, or milliseconds since 1970',
    zh: () => '请填写 2000 年到 2099 年之间的时间，并带上时区，如 `2027-01-01T10:00:00+08:00`',
  }),
  'period.reversed': wording({ en: () => 'must be after startTime', zh: () => '必须晚于开始时间' }),
  'link.unsafe': wording({
    en: () => 'must be a path that starts with /, or an address that starts with https:// or http://',
    zh: () => '请填写以 `/` 开头的站内路径，或以 `https://`、`http://` 开头的网址',
  }),
};
