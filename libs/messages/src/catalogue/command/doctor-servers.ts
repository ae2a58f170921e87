import { wording } from '../../wording';
import { formatGb } from './format-gb';
import { oneOf } from './one-of';

/** What `huojia doctor` finds on the servers. The last line of a warning or a problem is its remedy. */
export const doctorServers = {
  'doctor.suitable': wording({ en: () => 'Its settings suit the shop.', zh: () => '它的设置适合这个店铺。' }),
  'doctor.mysql': oneOf({
    noDatabase: wording<{ name: string }>({
      en: ({ name }) =>
        `The account sees no database ${name}.\nRun CREATE DATABASE ${name} CHARACTER SET utf8mb4, and grant the account ALL on it.`,
      zh: ({ name }) =>
        `这个账号看不到数据库 \`${name}\`。\n请执行 \`CREATE DATABASE ${name} CHARACTER SET utf8mb4\`，并把它的全部权限授予这个账号。`,
    }),
    charset: wording<{ name: string; charset: string }>({
      en: ({ name, charset }) =>
        `The database ${name} is in ${charset}.\nRun ALTER DATABASE ${name} CHARACTER SET utf8mb4.`,
      zh: ({ name, charset }) =>
        `数据库 \`${name}\` 的字符集是 \`${charset}\`。\n请执行 \`ALTER DATABASE ${name} CHARACTER SET utf8mb4\`。`,
    }),
    readOnly: wording<{ value: string }>({
      en: ({ value }) =>
        `read_only is ${value || 'not set'}, so nothing can be saved.\nUse the primary, or set read_only = OFF.`,
      zh: ({ value }) =>
        `\`read_only\` ${value ? `是 \`${value}\`` : '没有设置'}，任何内容都无法保存。\n请改用主库，或设置 \`read_only = OFF\`。`,
    }),
    lateFlush: wording<{ value: string }>({
      en: ({ value }) =>
        `innodb_flush_log_at_trx_commit is ${value}, so a power cut can lose placed orders.\nSet it to 1.`,
      zh: ({ value }) =>
        `\`innodb_flush_log_at_trx_commit\` 是 ${value}，断电时可能丢失已下的订单。\n请把它设为 1。`,
    }),
    smallPacket: wording<{ value: string }>({
      en: ({ value }) =>
        `max_allowed_packet is ${value}, so large pictures cannot be stored.\nSet it to 64M.`,
      zh: ({ value }) => `\`max_allowed_packet\` 只有 ${value}，存不下较大的图片。\n请把它设为 \`64M\`。`,
    }),
    fewConnections: wording<{ value: string; needed: number }>({
      en: ({ value, needed }) =>
        `max_connections is ${value}, and the shop may open ${needed}.\nSet it to ${needed} or more.`,
      zh: ({ value, needed }) =>
        `\`max_connections\` 只有 ${value}，而店铺最多会打开 ${needed} 个连接。\n请把它设为 ${needed} 或更大。`,
    }),
    triggers: wording({
      en: () =>
        'product may be unable to create the triggers that guard ids.\nSet log_bin_trust_function_creators = ON.',
      zh: () => '商品服务可能无法创建保护编号的触发器。\n请设置 `log_bin_trust_function_creators = ON`。',
    }),
    notCaptured: wording<{ variables: string }>({
      en: ({ variables }) =>
        `The binlog cannot be followed, so changes by plain SQL are not captured.\nSet ${variables}, or CHANGE_CAPTURE=auto.`,
      zh: ({ variables }) =>
        `无法读取二进制日志，直接用 SQL 做的修改不会被同步。\n请设置 \`${variables}\`，或改用 \`CHANGE_CAPTURE=auto\`。`,
    }),
    polled: wording<{ variables: string }>({
      en: ({ variables }) =>
        `The binlog cannot be followed, so changes by plain SQL are found by polling.\nSet ${variables}.`,
      zh: ({ variables }) =>
        `无法读取二进制日志，直接用 SQL 做的修改只能靠轮询发现。\n请设置 \`${variables}\`。`,
    }),
  }),
  'doctor.redis': oneOf({
    replica: wording({
      en: () => 'It is a replica.\nGive the URL of the primary.',
      zh: () => '这台 Redis 是从节点。\n请填写主节点的地址。',
    }),
    evictsAny: wording<{ policy: string }>({
      en: ({ policy }) =>
        `It may evict any key (${policy}), so the services refuse to use it.\nSet maxmemory-policy to noeviction.`,
      zh: ({ policy }) =>
        `Redis 可能淘汰任何键（\`${policy}\`），所以各服务拒绝使用它。\n请把 \`maxmemory-policy\` 设为 \`noeviction\`。`,
    }),
    evictsEarly: wording<{ policy: string }>({
      en: ({ policy }) =>
        `It may evict captchas, rate limits and locks early (${policy}).\nSet maxmemory-policy to noeviction.`,
      zh: ({ policy }) =>
        `Redis 可能提前淘汰验证码、限流计数和锁（\`${policy}\`）。\n请把 \`maxmemory-policy\` 设为 \`noeviction\`。`,
    }),
    nearlyFull: wording<{ used: string; limit: string }>({
      en: ({ used, limit }) => `It uses ${used} of ${limit}.\nRaise maxmemory.`,
      zh: ({ used, limit }) => `Redis 的内存上限是 \`${limit}\`，已用 \`${used}\`。\n请调大 \`maxmemory\`。`,
    }),
    notPersistent: wording({
      en: () =>
        'It keeps no append-only file, so a restart loses table indices and unsaved views.\nSet appendonly to yes.',
      zh: () =>
        'Redis 没有开启追加式持久化，重启会丢失表索引和尚未保存的浏览量。\n请把 `appendonly` 设为 `yes`。',
    }),
    cannotWrite: wording({
      en: () => 'It cannot write its append-only file, and rejects writes.\nFree space on its disk.',
      zh: () => 'Redis 无法写入持久化文件，正在拒绝写入。\n请清理它的磁盘。',
    }),
  }),
  'doctor.rabbitmq': oneOf({
    healthy: wording({
      en: () => 'It takes messages, and has no dead letters.',
      zh: () => 'RabbitMQ 正常接收消息，没有死信。',
    }),
    alarm: wording<{ detail: string }>({
      en: ({ detail }) =>
        `It takes no messages, because it is ${detail}.\nFree its disk or memory, or change disk_free_limit or vm_memory_high_watermark.`,
      zh: ({ detail }) =>
        `RabbitMQ 已停止接收消息，原因是“${detail}”。\n请释放它的磁盘或内存，或修改 \`disk_free_limit\` 或 \`vm_memory_high_watermark\`。`,
    }),
    deadLetters: wording<{ count: number }>({
      en: ({ count }) =>
        `Messages that could not be handled: ${count.toLocaleString('en-US')}.\nFind the cause in \`huojia logs\`, and replay them on the console's Sync page.`,
      zh: ({ count }) =>
        `有 ${count} 条消息处理失败。\n请用 \`huojia logs\` 查找原因，再到管理后台的“数据同步”页面重新处理。`,
    }),
    queueSettings: wording<{ queue: string }>({
      en: ({ queue }) =>
        `The queue ${queue} has other settings than Huojia gives it.\nStop its consumers until activity has replaced it, or check that yours keeps every message.`,
      zh: ({ queue }) =>
        `队列 \`${queue}\` 的设置与货架的不同。\n请先停止它的消费者，等秒杀服务重建队列；或确认现有的设置不会丢消息。`,
    }),
    unreadOrders: wording<{ queue: string; count: number }>({
      en: ({ queue, count }) =>
        `${count.toLocaleString('en-US')} order events are unread.\nRead ${queue} from your checkout, or purge it.`,
      zh: ({ queue, count }) =>
        `有 ${count} 条订单事件没有被读取。\n请让结算系统读取队列 \`${queue}\`，或清空它。`,
    }),
  }),
  'doctor.engine': oneOf({
    unreadable: wording({
      en: () => "Some of the engine's state could not be read.\nGive the account the monitor privilege.",
      zh: () => '搜索引擎的部分状态无法读取。\n请给这个账号授予 `monitor` 权限。',
    }),
    red: wording<{ shards: number }>({
      en: ({ shards }) =>
        `The cluster is red. Shards with no node: ${shards}.\nStart the missing nodes, or run \`huojia reindex\`.`,
      zh: ({ shards }) =>
        `集群状态为红色，有 ${shards} 个分片没有分配到节点。\n请启动缺少的节点，或运行 \`huojia reindex\`。`,
    }),
    yellow: wording<{ shards: number }>({
      en: ({ shards }) =>
        `The cluster is yellow. Shards with no node: ${shards}.\nStart the missing nodes, or lower SEARCH_REPLICAS and run \`huojia reindex\`.`,
      zh: ({ shards }) =>
        `集群状态为黄色，有 ${shards} 个分片没有分配到节点。\n请启动缺少的节点，或调小 \`SEARCH_REPLICAS\` 后运行 \`huojia reindex\`。`,
    }),
    blocked: wording<{ index: string; block: string }>({
      en: ({ index, block }) =>
        `The index ${index} has ${block} on.\nFree the engine's disk if it is full, and set that to null.`,
      zh: ({ index, block }) =>
        `索引 \`${index}\` 开启了 \`${block}\`。\n如果搜索引擎的磁盘已满，请先清理，再把这一项设为 \`null\`。`,
    }),
    noLike: wording({
      en: () => "search.allow_expensive_queries is off, so SQL's LIKE is refused.\nSet it to true.",
      zh: () => '`search.allow_expensive_queries` 已关闭，SQL 里的 `LIKE` 会被拒绝。\n请把它设为 `true`。',
    }),
    heap: wording<{ node: string }>({
      en: ({ node }) =>
        `The heap of ${node} is nearly full.\nRaise SEARCH_HEAP_MB, or the heap of your own engine.`,
      zh: ({ node }) =>
        `节点 \`${node}\` 的堆内存快满了。\n请调大 \`SEARCH_HEAP_MB\`；使用自己的搜索引擎时，请调大它的堆内存。`,
    }),
    disk: wording<{ node: string; free: number }>({
      en: ({ node, free }) =>
        `${node} has ${formatGb(free)} free, which is too little for a rebuild.\nEnlarge its disk.`,
      zh: ({ node, free }) =>
        `节点 \`${node}\` 只剩 ${formatGb(free)} 空间，不够重建索引。\n请扩容它的磁盘。`,
    }),
  }),
};
