import { wording } from '../../wording';
import { oneOf } from './one-of';

/** Indexing, mirroring and searching any MySQL table. */
export const tables = {
  'tableIndex.noServer': oneOf({
    noShop: wording<{ option: string; home: string }>({
      en: ({ option, home }) => `Pass ${option} URL, or start a shop in ${home} with \`huojia up\`.`,
      zh: ({ option, home }) =>
        `\`${home}\` 里没有店铺。请用 \`${option}\` 指定服务器的地址，或先运行 \`huojia up\`。`,
    }),
    redisEngine: wording<{ option: string }>({
      en: ({ option }) =>
        `This needs Elasticsearch or OpenSearch, and the shop searches with Redis. Pass ${option} URL, or run \`huojia up --engine elasticsearch\`.`,
      zh: ({ option }) =>
        `这需要 \`Elasticsearch\` 或 \`OpenSearch\`，而店铺正在用 Redis 搜索。请用 \`${option}\` 指定服务器的地址，或运行 \`huojia up --engine elasticsearch\`。`,
    }),
    inContainer: wording<{ option: string }>({
      en: ({ option }) =>
        `Pass ${option} URL, or open the shop's servers to this machine with \`huojia up --dev\`.`,
      zh: ({ option }) =>
        `本机连不上容器里的服务器。请用 \`${option}\` 指定服务器的地址，或运行 \`huojia up --dev\` 向本机开放。`,
    }),
  }),
  'tableIndex.badUrl': oneOf({
    from: wording({
      en: () =>
        '--from needs a URL such as mysql://USER:PASSWORD@HOST:3306/DATABASE, with the password percent-encoded.',
      zh: () => '`--from` 必须写成 `mysql://用户:密码@主机:3306/数据库`，密码里的特殊字符要用百分号编码。',
    }),
    redis: wording({
      en: () => '--redis needs a URL such as redis://:PASSWORD@HOST:6379',
      zh: () => '`--redis` 必须写成 `redis://:密码@主机:6379`。',
    }),
    search: wording({
      en: () =>
        '--search needs a URL such as https://USER:PASSWORD@HOST:9200, with its password percent-encoded.',
      zh: () => '`--search` 必须写成 `https://用户:密码@主机:9200`，密码里的特殊字符要用百分号编码。',
    }),
  }),
  'tableIndex.serverFailed': oneOf({
    mysql: wording<{ detail: string }>({
      en: ({ detail }) => `MySQL: ${detail}.`,
      zh: ({ detail }) => `MySQL 报告了错误：“${detail}”。请检查 \`--from\` 和这台服务器。`,
    }),
    mysqlPassword: wording<{ detail: string }>({
      en: ({ detail }) => `MySQL: ${detail}. Check the user and password in --from.`,
      zh: ({ detail }) => `MySQL 拒绝登录：“${detail}”。请检查 \`--from\` 里的用户名和密码。`,
    }),
    redis: wording<{ host: string; detail: string }>({
      en: ({ host, detail }) => `Redis at ${host}: ${detail}`,
      zh: ({ host, detail }) =>
        `无法使用 \`${host}\` 上的 Redis：“${detail}”。请检查地址、密码和这台服务器。`,
    }),
    redisFull: wording({
      en: () =>
        'Redis is full. Raise its maxmemory: a rebuild needs room for the old index and the new. The old one still serves.',
      zh: () => 'Redis 的内存已满。重建时新旧两份索引都要占用空间，请调大 `maxmemory`。旧索引仍然可用。',
    }),
    redisReplica: wording<{ host: string }>({
      en: ({ host }) =>
        `Redis at ${host} is a replica, as after a failover. Run the command again, on the primary.`,
      zh: ({ host }) => `\`${host}\` 上的 Redis 是从节点，可能刚发生过主从切换。请对主节点重新运行命令。`,
    }),
    engine: wording<{ host: string; detail: string }>({
      en: ({ host, detail }) => `The search engine at ${host}: ${detail || 'no answer'}`,
      zh: ({ host, detail }) =>
        `无法使用 \`${host}\` 上的搜索引擎：${detail ? `“${detail}”` : '没有响应'}。请检查地址和这台服务器。`,
    }),
    enginePassword: wording<{ host: string }>({
      en: ({ host }) =>
        `The search engine at ${host}: wrong or missing password. Give it as http://USER:PASSWORD@HOST:PORT, or an API key as https://ApiKey:KEY@HOST:PORT, as in a shop's SEARCH_URL.`,
      zh: ({ host }) =>
        `\`${host}\` 上的搜索引擎拒绝登录，密码不对或没有填写。请像店铺的 \`SEARCH_URL\` 那样写成 \`http://用户:密码@主机:端口\`，使用 API 密钥时写成 \`https://ApiKey:密钥@主机:端口\`。`,
    }),
  }),
  'tableIndex.badSource': oneOf({
    noTable: wording<{ table: string; nearest: string }>({
      en: ({ table, nearest }) =>
        `The database has no table ${table} that this user may read.${nearest && ` The nearest is ${nearest}.`}`,
      zh: ({ table, nearest }) =>
        `数据库里没有表“${table}”，或者这个用户无权读取它。${nearest && `名称最接近的是“${nearest}”。`}请检查 \`--table\`。`,
    }),
    noColumn: wording<{ table: string; column: string; nearest: string }>({
      en: ({ table, column, nearest }) => `${table} has no column ${column}. The nearest is ${nearest}.`,
      zh: ({ table, column, nearest }) => `表“${table}”里没有“${column}”这一列。是不是想用“${nearest}”？`,
    }),
    noColumns: wording({
      en: () => '--columns names no column.',
      zh: () => '`--columns` 后面没有列名。请写出要复制的列。',
    }),
    idType: wording<{ column: string; type: string }>({
      en: ({ column, type }) => `--id needs a column of whole numbers or text, and ${column} is ${type}.`,
      zh: ({ column, type }) =>
        `\`--id\` 必须是整数列或文本列，而“${column}”的类型是 \`${type}\`。请换一列。`,
    }),
    idNotUnique: wording<{ column: string }>({
      en: ({ column }) => `--id needs a unique column, and ${column} has repeats or NULLs.`,
      zh: ({ column }) => `\`--id\` 必须是不重复的列，而“${column}”里有重复值或空值。请换一列。`,
    }),
    sinceType: wording<{ column: string; type: string }>({
      en: ({ column, type }) => `--since needs a TIMESTAMP or DATETIME column, and ${column} is ${type}.`,
      zh: ({ column, type }) =>
        `\`--since\` 必须是 \`TIMESTAMP\` 或 \`DATETIME\` 列，而“${column}”的类型是 \`${type}\`。请换一列。`,
    }),
    largerValue: wording<{ column: string }>({
      en: ({ column }) => `${column} has just got a larger value than any before. Run the command again.`,
      zh: ({ column }) => `“${column}”列刚刚写入了一个比以往都大的值。请重新运行命令。`,
    }),
  }),
  'tableIndex.notFound': oneOf({
    toDrop: wording<{ name: string }>({
      en: ({ name }) => `There is no index ${name} in this Redis.`,
      zh: ({ name }) => `这台 Redis 里没有索引“${name}”。请检查名称是否正确。`,
    }),
    toSearch: wording<{ name: string }>({
      en: ({ name }) =>
        `There is no index ${name} in this Redis. Build it with \`huojia table index\`, or ask a mirrored table with \`huojia sql\`.`,
      zh: ({ name }) =>
        `这台 Redis 里没有索引“${name}”。请用 \`huojia table index\` 建立；已复制到搜索引擎的表请用 \`huojia sql\` 查询。`,
    }),
    vanished: wording({
      en: () => 'The index has vanished from Redis. Run the command again.',
      zh: () => 'Redis 里的索引不见了。请重新运行命令。',
    }),
    mirror: wording<{ name: string; known: string[] }>({
      en: ({ name, known }) =>
        `There is no table ${name}. There ${known.length > 1 ? 'are' : 'is only'} ${known.join(', ')}.`,
      zh: ({ name, known }) => `没有“${name}”这张表。可以查询的表有 \`${known.join(', ')}\`。`,
    }),
    ambiguous: wording<{ name: string; known: string[] }>({
      en: ({ name, known }) => `${name} could be ${known.join(' or ')}. Write one of those.`,
      zh: ({ name, known }) =>
        `“${name}”可能指 ${known.map((each) => `\`${each}\``).join(' 或 ')}。请写明是哪一张表。`,
    }),
    oldIndex: wording<{ name: string }>({
      en: ({ name }) => `${name} was built by another release. Run \`huojia table index\` again.`,
      zh: ({ name }) => `索引“${name}”是其他版本建立的。请重新运行 \`huojia table index\`。`,
    }),
    oldMirror: wording<{ name: string }>({
      en: ({ name }) => `${name} was mirrored by another release. Run \`huojia table index\` again.`,
      zh: ({ name }) => `表“${name}”是其他版本复制的。请重新运行 \`huojia table index\`。`,
    }),
  }),
  'tableIndex.conflict': oneOf({
    locked: wording<{ name: string }>({
      en: ({ name }) => `Another command is indexing ${name}.`,
      zh: ({ name }) => `另一个命令正在为“${name}”建立索引。请等它结束。`,
    }),
    takenOver: wording<{ name: string }>({
      en: ({ name }) =>
        `Another command has taken over the indexing of ${name}, or Redis has evicted its work.`,
      zh: ({ name }) => `“${name}”的索引已由另一个命令接手，或者被 Redis 淘汰了。请稍后重新运行命令。`,
    }),
    nameTaken: wording<{ name: string }>({
      en: ({ name }) => `The engine already has an index ${name}, which is not a mirror of this table.`,
      zh: ({ name }) =>
        `搜索引擎里已经有索引“${name}”，但它不是这张表的副本。请给它改名，或用 \`--search\` 换一个搜索引擎。`,
    }),
  }),
  'tableIndex.warning': oneOf({
    keptColumns: wording<{ columns: string[] }>({
      en: ({ columns }) =>
        `Keeping the mirror's columns, until --columns names others: ${columns.join(', ')}`,
      zh: ({ columns }) => `沿用上次复制的列：“${columns.join('、')}”。要更改，请使用 \`--columns\`。`,
    }),
    removedSecrets: wording<{ columns: string[] }>({
      en: ({ columns }) => `Removing what looks secret from the mirror: ${columns.join(', ')}`,
      zh: ({ columns }) => `这些列像是密码或密钥，将从副本里移除：“${columns.join('、')}”。`,
    }),
    hiddenSecrets: wording<{ columns: string[] }>({
      en: ({ columns }) =>
        `Hidden, since they look secret and nobody chose them: ${columns.join(', ')}. \`huojia table index\` removes them, unless --columns names them.`,
      zh: ({ columns }) =>
        `这些列像是密码或密钥，又没有人选择过，所以已隐藏：“${columns.join('、')}”。除非写在 \`--columns\` 里，否则 \`huojia table index\` 会移除它们。`,
    }),
    notCopied: wording<{ columns: string[] }>({
      en: ({ columns }) => `Not copied, unless --columns names them: ${columns.join(', ')}`,
      zh: ({ columns }) => `这些列没有复制：“${columns.join('、')}”。如有需要，请写在 \`--columns\` 里。`,
    }),
    unsupportedTypes: wording<{ columns: string[] }>({
      en: ({ columns }) => `Left out for their types: ${columns.join(', ')}`,
      zh: ({ columns }) => `这些列的类型不受支持，已跳过：“${columns.join('、')}”。`,
    }),
    namedGoods: wording<{ alias: string }>({
      en: ({ alias }) => `In SQL, write ${alias}: goods means the shop's own.`,
      zh: ({ alias }) => `在 SQL 里请把这张表写作 \`${alias}\`，因为 \`goods\` 指的是店铺自己的商品。`,
    }),
  }),
  /** `offered` and `secret` are lists of columns, quoted for a shell. */
  'tableIndex.columns': oneOf({
    list: wording<{ offered: string; secret: string }>({
      en: ({ offered, secret }) =>
        `  --columns ${offered}${secret && `\nLeft out, since they look secret: ${secret}`}`,
      zh: ({ offered, secret }) =>
        `  \`--columns ${offered}\`${secret && `\n这些列像是密码或密钥，已排除：\`${secret}\``}`,
    }),
    question: wording<{ list: string }>({
      en: ({ list }) => `These columns would be copied into the search engine:\n${list}\nCopy them?`,
      zh: ({ list }) => `以下各列将被复制到搜索引擎：\n${list}\n要复制吗？`,
    }),
    declined: wording<{ list: string }>({
      en: ({ list }) =>
        `Nothing was copied. Say which columns the search engine may hold, by shortening this list:\n${list}`,
      zh: ({ list }) =>
        `没有复制任何内容。请从下面的列表里删去不该进入搜索引擎的列，再把它加到命令后面：\n${list}`,
    }),
  }),
};
