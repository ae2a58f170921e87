import { wording } from '../../wording';
import { formatGb } from './format-gb';
import { oneOf } from './one-of';

const CHINESE_HEADINGS: Partial<Record<string, string>> = {
  ok: '正常',
  warning: '警告',
  problem: '故障',
  versions: '版本',
  memory: '内存',
  disk: '磁盘',
  ports: '端口',
  secrets: '密钥',
  processes: '进程',
  gateway: '网关',
  mysql: '数据库',
  redis: '缓存',
  rabbitmq: '消息队列',
  search: '搜索引擎',
};

/** What `huojia doctor` finds on the machine. The last line of a warning or a problem is its remedy. */
export const doctorMachine = {
  'doctor.heading': wording<{ level: string; area: string }>({
    en: ({ level, area }) => `${level.padEnd(9)}${area.padEnd(11)}`,
    zh: ({ level, area }) =>
      `${CHINESE_HEADINGS[level] ?? level}  ${(CHINESE_HEADINGS[area] ?? area).padEnd(4, '\u3000')}  `,
  }),
  'doctor.version': oneOf({
    supported: wording<{ name: string; version: string }>({
      en: ({ name, version }) => `${name} ${version}.`,
      zh: ({ name, version }) => `版本是 \`${name} ${version}\`。`,
    }),
    tooOld: wording<{ name: string; version: string; oldest: string }>({
      en: ({ name, version, oldest }) =>
        `${name} ${version} is too old: Huojia needs ${name} ${oldest} or later.\nUpgrade ${name}.`,
      zh: ({ name, version, oldest }) =>
        `\`${name} ${version}\` 太旧，货架需要 \`${oldest}\` 或更新的版本。\n请升级 \`${name}\`。`,
    }),
    maybeTooOld: wording<{ name: string; version: string; oldest: string }>({
      en: ({ name, version, oldest }) => `${name} ${version} may be too old.\nInstall ${oldest} or later.`,
      zh: ({ name, version, oldest }) =>
        `\`${name} ${version}\` 可能太旧。\n请安装 \`${oldest}\` 或更新的版本。`,
    }),
  }),
  'doctor.memory': wording<{ total: number; needed: number; isEnough: boolean }>({
    en: ({ total, needed, isEnough }) =>
      `There is ${formatGb(total)} of memory, and this shop takes about ${formatGb(needed)}.${isEnough ? '' : '\nAdd memory, lower SEARCH_HEAP_MB or --replicas, or use `huojia up --engine redis` for a small catalogue.'}`,
    zh: ({ total, needed, isEnough }) =>
      `内存共 ${formatGb(total)}，这个店铺大约需要 ${formatGb(needed)}。${isEnough ? '' : '\n请增加内存，或调小 `SEARCH_HEAP_MB` 或 `--replicas`；商品不多时也可以用 `huojia up --engine redis`。'}`,
  }),
  'doctor.disk': wording<{ free: number; total: number; isEnough: boolean }>({
    en: ({ free, total, isEnough }) =>
      `The home's disk has ${formatGb(free)} free, of ${formatGb(total)}.${isEnough ? '' : '\nFree some space, or enlarge the disk. A rebuild needs room for a second index.'}`,
    zh: ({ free, total, isEnough }) =>
      `店铺目录所在的磁盘共 ${formatGb(total)}，剩余 ${formatGb(free)}。${isEnough ? '' : '\n请清理或扩容磁盘。重建索引时需要再放下一份索引的空间。'}`,
  }),
  'doctor.ports': oneOf({
    free: wording<{ ports: number[] }>({
      en: ({ ports }) => `The gateway can use ${ports.join(', ')}.`,
      zh: ({ ports }) => `网关可以使用端口 ${ports.join('、')}。`,
    }),
    taken: wording({
      en: () =>
        'Another program has the port of a process that is not running.\nRun `huojia up`, which chooses another.',
      zh: () => '有一个未运行的进程，它的端口被其他程序占用了。\n请运行 `huojia up`，它会另选端口。',
    }),
  }),
  'doctor.secrets': oneOf({
    closed: wording({
      en: () => 'Only its owner can read .env.',
      zh: () => '只有文件的所有者能读取 `.env`。',
    }),
    open: wording<{ path: string }>({
      en: ({ path }) => `Other users can read or change ${path}.\nRun \`chmod 600\` on it.`,
      zh: ({ path }) => `其他用户可以读取或修改 \`${path}\`。\n请对它运行 \`chmod 600\`。`,
    }),
  }),
  'doctor.processes': oneOf({
    allUp: wording<{ count: number }>({
      en: ({ count }) => `All ${count} are up.`,
      zh: ({ count }) => `${count} 个进程都在运行。`,
    }),
    allDown: wording({
      en: () => 'The shop is not running, so its own servers were not checked.\nRun `huojia up`.',
      zh: () => '店铺没有运行，所以没有检查它自带的服务器。\n请运行 `huojia up`。',
    }),
    stopped: wording<{ name: string }>({
      en: ({ name }) => `${name} is stopped.\nRun \`huojia up\`.`,
      zh: ({ name }) => `\`${name}\` 已停止。\n请运行 \`huojia up\`。`,
    }),
    crashLoop: wording<{ name: string; process: string }>({
      en: ({ name, process }) =>
        `${name} is in a crash loop.\nFind the cause with \`huojia logs ${process}\`.`,
      zh: ({ name, process }) => `\`${name}\` 正在反复崩溃。\n请用 \`huojia logs ${process}\` 查找原因。`,
    }),
    restarting: wording<{ name: string; process: string }>({
      en: ({ name, process }) =>
        `${name} has crashed, and is being restarted.\nFind the cause with \`huojia logs ${process}\`.`,
      zh: ({ name, process }) => `\`${name}\` 已崩溃，正在重启。\n请用 \`huojia logs ${process}\` 查找原因。`,
    }),
    restarted: wording<{ name: string; process: string; restarts: number }>({
      en: ({ name, process, restarts }) =>
        `${name} has been restarted after a crash (${restarts} in all).\nFind the cause with \`huojia logs ${process}\`.`,
      zh: ({ name, process, restarts }) =>
        `\`${name}\` 崩溃后重启过 ${restarts} 次。\n请用 \`huojia logs ${process}\` 查找原因。`,
    }),
    unsupervised: wording({
      en: () =>
        'A process that crashes will not be restarted.\nRun `huojia up`, which starts the supervisor.',
      zh: () => '进程崩溃后不会自动重启。\n请运行 `huojia up` 启动守护进程。',
    }),
  }),
  'doctor.gateway': oneOf({
    serving: wording({
      en: () => 'Shoppers can search and open items.',
      zh: () => '顾客可以正常搜索和打开商品。',
    }),
    notServing: wording<{ detail: string }>({
      en: ({ detail }) => `${detail}\nSee the other findings, and \`huojia logs\`.`,
      zh: ({ detail }) => `顾客现在无法搜索或打开商品：“${detail}”。\n请查看其他检查结果和 \`huojia logs\`。`,
    }),
    local: wording({
      en: () => 'Only this machine can reach the gateway.',
      zh: () => '只有本机能访问网关。',
    }),
    behindProxy: wording({ en: () => 'The gateway is behind a proxy.', zh: () => '网关前面有反向代理。' }),
    plainHttp: wording({
      en: () =>
        'Passwords and tokens cross the network as plain HTTP.\nSet GATEWAY_TLS_CERT and GATEWAY_TLS_KEY, or name your TLS proxy in GATEWAY_TRUSTED_PROXIES.',
      zh: () =>
        '密码和令牌正通过 HTTP 在网络上明文传输。\n请设置 `GATEWAY_TLS_CERT` 和 `GATEWAY_TLS_KEY`，或把负责加密的代理写入 `GATEWAY_TRUSTED_PROXIES`。',
    }),
    otherCertificate: wording<{ command: string }>({
      en: ({ command }) =>
        `The gateway does not serve the certificate that is in GATEWAY_TLS_CERT.\nRun \`huojia ${command}\`.`,
      zh: ({ command }) => `网关使用的不是 \`GATEWAY_TLS_CERT\` 里的证书。\n请运行 \`huojia ${command}\`。`,
    }),
    valid: wording<{ days: number }>({
      en: ({ days }) => `The certificate is valid for ${days} more days.`,
      zh: ({ days }) => `证书还有 ${days} 天到期。`,
    }),
    expiring: wording<{ days: number }>({
      en: ({ days }) =>
        `The certificate is valid for ${days} more days.\nRenew it, and run \`huojia reload\`.`,
      zh: ({ days }) => `证书还有 ${days} 天到期。\n请续期，再运行 \`huojia reload\`。`,
    }),
    expired: wording<{ time: string }>({
      en: ({ time }) => `The certificate expired on ${time}.\nRenew it, and run \`huojia reload\`.`,
      zh: ({ time }) => `证书已于 \`${time}\` 过期。\n请续期，再运行 \`huojia reload\`。`,
    }),
  }),
  'doctor.unchecked': oneOf({
    refused: wording<{ cause: string }>({
      en: ({ cause }) => `${cause}\nCorrect that, and run \`huojia up\`.`,
      zh: ({ cause }) => `${cause}\n改正后，请运行 \`huojia up\`。`,
    }),
    failed: wording<{ detail: string }>({
      en: ({ detail }) =>
        `It could not be checked: ${detail}\nCheck that it is running, and its address and password in .env.`,
      zh: ({ detail }) => `无法检查：“${detail}”。\n请确认它正在运行，并核对 \`.env\` 里的地址和密码。`,
    }),
  }),
};
