import { wording } from '../wording';

/** What merchants call the servers and services that a request can wait for. */
const CHINESE_DEPENDENCIES = new Map([
  ['mysql', '数据库'],
  ['redis', '缓存服务'],
  ['rabbitmq', '消息队列'],
  ['product', '商品服务'],
  ['list', '搜索服务'],
  ['search', '搜索引擎'],
  ['the index, which is being rebuilt,', '搜索索引正在重建，'],
  ["The old shop's sign-in", '原商城的登录服务'],
]);

const asTyped = (names: string[], separator: string): string =>
  names.map((name) => `\`${name}\``).join(separator);

/** Access, outages and the HTTP layer. */
export const platform = {
  'access.notSignedIn': wording({ en: () => 'is missing; sign in first', zh: () => '还没有登录，请先登录' }),
  'access.expired': wording({
    en: () => 'is not valid or has expired; sign in again',
    zh: () => '登录已失效，请重新登录',
  }),
  'access.readOnly': wording({
    en: () => 'is read-only',
    zh: () => '只有查看权限，不能修改。请联系管理员开通权限',
  }),
  'access.adminOnly': wording({
    en: () => 'is not that of an admin',
    zh: () => '只有管理员能进行这项操作，请联系管理员',
  }),
  'access.unknownKey': wording({
    en: () => 'is not an API key of this shop, or has been revoked',
    zh: () => '这个 API 密钥不属于本店，或已被撤销。请让管理员重新创建一个',
  }),
  'access.staffOnly': wording({
    en: () => 'is an API key, and this route is for staff accounts',
    zh: () => '这项操作不能使用 API 密钥，请用员工账号登录',
  }),
  'access.missingScope': wording<{ name: string; scopes: string[] }>({
    en: ({ scopes }) => `is an API key without the scope ${scopes.join(' or ')}`,
    zh: ({ name, scopes }) => `API 密钥“${name}”没有 ${asTyped(scopes, ' 或 ')} 权限，请换用有该权限的密钥`,
  }),
  'access.unknownScope': wording<{ scopes: string[] }>({
    en: ({ scopes }) => `must be one of ${scopes.join(', ')}`,
    zh: ({ scopes }) => `只能从 ${asTyped(scopes, '、')} 中选择`,
  }),
  'access.noScope': wording({ en: () => 'must name at least one scope', zh: () => '请至少选择一项权限' }),
  'access.wrongInnerKey': wording({
    en: () => 'is missing or wrong',
    zh: () => '内部密钥缺失或不正确，请在请求头 `x-inner-key` 中带上 `INNER_KEY` 的值',
  }),
  'captcha.wrong': wording({
    en: () => 'is wrong, or its captcha has expired or been used. Get a new one',
    zh: () => '不正确或已过期，请输入新图片里的数字',
  }),
  'legacySignIn.tooManyTokens': wording({
    en: () => 'too many unknown tokens came from this address. Wait a moment',
    zh: () => '当前网络的无效登录太多，请稍等片刻再试',
  }),

  'http.noSuchRoute': wording({
    en: () => 'There is no such route',
    zh: () => '这个地址不存在，请检查是否写错了',
  }),
  'http.badPath': wording({
    en: () => 'has a part that is too long or is not percent-encoded UTF-8',
    zh: () => '请求地址过长，或含有无法识别的字符，请检查后重试',
  }),
  'http.unknownParameter': wording<{ name: string }>({
    en: () => 'is not a parameter of this route',
    zh: ({ name }) => `这个接口不认识参数“${name}”，请去掉后重试`,
  }),
  'http.notUtf8': wording({ en: () => 'is not UTF-8', zh: () => '不是 UTF-8 编码，请转换后重试' }),
  'http.notJson': wording({ en: () => 'is not valid JSON', zh: () => '不是有效的 JSON，请检查格式' }),
  /** The gateway does not know which of its limits a request has passed, so it gives no size. */
  'http.tooLarge': wording<{ megabytes?: number }>({
    en: ({ megabytes }) =>
      megabytes === undefined
        ? 'The body is too large. The limit is 1 MB, or 10 MB for a picture, or 16 MB for a price schedule or tags.'
        : `must be at most ${megabytes} MB`,
    zh: ({ megabytes }) =>
      megabytes === undefined
        ? '提交的内容太大。图片最大 10 MB，定时调价和标签最大 16 MB，其他最大 1 MB。请缩小或分批提交'
        : `不能超过 ${megabytes} MB，请缩小或分批提交`,
  }),

  /** The gateway names no dependency, since it is the service itself that has not responded. */
  'outage.unavailable': wording<{ dependency?: string }>({
    en: ({ dependency }) =>
      dependency === undefined
        ? 'The service is not answering. Try again shortly.'
        : `${dependency} is not available; try again shortly`,
    zh: ({ dependency = '' }) => `${CHINESE_DEPENDENCIES.get(dependency) ?? '服务'}暂时不可用，请稍后再试`,
  }),
  /** A batch names the first of its items that are locked, and counts the others. */
  'outage.rowLocked': wording<{ batch?: { items: string[]; otherCount: number } }>({
    en: ({ batch }) => {
      const others = batch?.otherCount ? ` and ${batch.otherCount} more` : '';
      const locked = batch
        ? `${batch.items.join(', ')}${others}. The other valid items are saved`
        : 'a row that this change needs';
      return `Another transaction has locked ${locked}; try again shortly`;
    },
    zh: ({ batch }) => {
      if (!batch) return '要修改的数据正被另一项操作占用，请稍后再试';
      const others = batch.otherCount ? `和另外 ${batch.otherCount} 件商品` : '';
      return `“${batch.items.join('”“')}”${others}正被另一项操作占用，请稍后再试。其余有效的修改已保存`;
    },
  }),
  'server.failed': wording<{ requestId: string }>({
    en: ({ requestId }) => `Something went wrong; the log has it under request ${requestId}`,
    zh: ({ requestId }) => `系统出错了。请把请求编号 \`${requestId}\` 告诉技术人员，以便查看日志`,
  }),

  'gateway.malformed': wording({
    en: () => 'The request is malformed, or its headers are too large.',
    zh: () => '请求格式不正确，或请求头太大。可以清除本站的浏览数据后重试',
  }),
  'gateway.tooManyRequests': wording({
    en: () => 'Too many requests. Wait a moment.',
    zh: () => '操作太频繁，请稍等片刻再试',
  }),
  'gateway.innerRoute': wording({
    en: () => 'Inner routes are for services only.',
    zh: () => '这是服务之间使用的内部接口，不能从外部调用',
  }),
  'gateway.needsInnerKey': wording({
    en: () => 'Send INNER_KEY in the header x-inner-key, or add this address to INNER_ALLOW.',
    zh: () => '请在请求头 `x-inner-key` 中带上 `INNER_KEY` 的值，或把这个地址加入 `INNER_ALLOW`',
  }),
  'gateway.needsMetricsToken': wording({
    en: () => 'Send METRICS_TOKEN as a bearer token.',
    zh: () => '请在请求头 `Authorization: Bearer` 中带上 `METRICS_TOKEN` 的值',
  }),
  'gateway.notReady': wording<{ feature: 'search' | 'items' }>({
    en: ({ feature }) => (feature === 'search' ? 'Shoppers cannot search.' : 'Shoppers cannot open items.'),
    zh: ({ feature }) => `顾客暂时无法${feature === 'search' ? '搜索' : '打开商品'}，请检查各项服务的状态`,
  }),
};
