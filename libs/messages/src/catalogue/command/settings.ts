import { wording } from '../../wording';
import { oneOf } from './one-of';

/** What is wrong with one setting. `detail` is the validator's own English text. */
const fault = oneOf({
  absolutePath: wording({ en: () => 'expected an absolute path', zh: () => '必须是以 `/` 开头的绝对路径' }),
  pathWithoutColon: wording({
    en: () => 'expected an absolute path with no colon',
    zh: () => '必须是不含冒号的绝对路径',
  }),
  port: wording({ en: () => 'expected a port', zh: () => '必须是 1 到 65535 之间的端口号' }),
  portNumber: wording({
    en: () => 'expected a number from 1 to 65535',
    zh: () => '必须是 1 到 65535 之间的整数',
  }),
  address: wording({
    en: () => 'expected an IP address, such as 0.0.0.0',
    zh: () => '必须是 IP 地址，例如 `0.0.0.0`',
  }),
  addressRanges: wording({
    en: () => 'expected IP addresses or ranges, separated by commas',
    zh: () => '必须是 IP 地址或网段，多个之间用英文逗号分隔',
  }),
  checksum: wording({ en: () => 'expected 128 hexadecimal digits', zh: () => '必须是 128 位十六进制数' }),
  shopOrigin: wording({
    en: () => 'expected an origin such as https://shop.example.com, with no path',
    zh: () => '必须是不带路径的网址，例如 `https://shop.example.com`',
  }),
  serverOrigin: wording({
    en: () => 'expected http://HOST:PORT, with no path',
    zh: () => '必须写成 `http://主机:端口`，不能带路径',
  }),
  serverUrl: wording({
    en: () => 'expected a URL, with its password percent-encoded',
    zh: () => '必须是 URL，密码里的特殊字符要用百分号编码',
  }),
  currency: wording({
    en: () => 'expected a code such as CNY or USD',
    zh: () => '必须是货币代码，例如 `CNY` 或 `USD`',
  }),
  skuPlaceholder: wording({
    en: () => 'must name the SKU, with {variantId}, {skuCode}, {barcode} or {skuId}',
    zh: () => '必须包含 `{variantId}`、`{skuCode}`、`{barcode}` 或 `{skuId}`，用来指明商品',
  }),
  paths: wording({
    en: () => 'expected paths such as /item, separated by commas',
    zh: () => '必须是 `/item` 这样的路径，多个之间用英文逗号分隔',
  }),
  hostName: wording({
    en: () => 'expected a host name, such as admin.example.com',
    zh: () => '必须是域名，例如 `admin.example.com`',
  }),
  flag: wording({ en: () => 'expected true or false', zh: () => '只能是 `true` 或 `false`' }),
  needs: wording<{ needed: string }>({
    en: ({ needed }) => `needs ${needed}`,
    zh: ({ needed }) => `需要同时设置 \`${needed}\``,
  }),
  unreadable: wording<{ path: string; reason: string }>({
    en: ({ path, reason }) => `${path} cannot be read (${reason})`,
    zh: ({ path, reason }) => `指向的 \`${path}\` 无法读取（\`${reason}\`）`,
  }),
  notCertificate: wording<{ path: string }>({
    en: ({ path }) => `${path} is not a certificate in PEM format`,
    zh: ({ path }) => `指向的 \`${path}\` 不是 \`PEM\` 格式的证书`,
  }),
  notKey: wording<{ path: string }>({
    en: ({ path }) => `${path} is not an unencrypted private key in PEM format`,
    zh: ({ path }) => `指向的 \`${path}\` 不是未加密的 \`PEM\` 格式私钥`,
  }),
  otherKey: wording<{ path: string; certificate: string }>({
    en: ({ path, certificate }) => `${path} is not the key of the first certificate in ${certificate}`,
    zh: ({ path, certificate }) => `指向的 \`${path}\` 不是 \`${certificate}\` 里第一张证书的私钥`,
  }),
  notBuiltSite: wording<{ path: string }>({
    en: ({ path }) => `${path} is not a built site. Give the folder that the build wrote, often dist`,
    zh: ({ path }) => `指向的 \`${path}\` 不是构建好的网站，应填写构建输出的文件夹（通常叫 \`dist\`）`,
  }),
  innerKey: wording({
    en: () => 'with INNER_PORT, it may hold only letters, digits and "_-+/=."',
    zh: () => '在设置了 `INNER_PORT` 时，只能包含字母、数字和 `_-+/=.`',
  }),
  tooSmall: wording<{ limit: number; detail: string }>({
    en: ({ detail }) => detail,
    zh: ({ limit }) => `不能小于 ${limit}`,
  }),
  tooLarge: wording<{ limit: number; detail: string }>({
    en: ({ detail }) => detail,
    zh: ({ limit }) => `不能大于 ${limit}`,
  }),
  tooLong: wording<{ limit: number; detail: string }>({
    en: ({ detail }) => detail,
    zh: ({ limit }) => `最多 ${limit} 个字`,
  }),
  notWhole: wording<{ detail: string }>({
    en: ({ detail }) => detail,
    zh: () => '必须是整数',
  }),
  urlTemplate: wording<{ placeholders: string[]; required: string[]; detail: string }>({
    en: ({ detail }) => detail,
    zh: ({ placeholders, required }) =>
      `必须是不含空格的路径或网址，占位符只能写在域名之后，可用的有 \`${placeholders.join(' ')}\`${required.map((name) => `，必须包含 \`${name}\``).join('')}`,
  }),
  notUrl: wording<{ detail: string }>({
    en: ({ detail }) => detail,
    zh: () => '必须是完整的网址，例如 `https://example.com/`',
  }),
});

const portCause = oneOf({
  inUse: wording<{ port: number }>({
    en: ({ port }) => `Port ${port} is already in use.`,
    zh: ({ port }) => `端口 ${port} 已被占用。`,
  }),
  privileged: wording<{ port: number }>({
    en: ({ port }) => `Only root may listen on port ${port}.`,
    zh: ({ port }) => `只有 \`root\` 用户才能监听端口 ${port}。`,
  }),
  otherAddress: wording<{ host: string; reason: string }>({
    en: ({ host, reason }) => `Cannot listen on ${host} (${reason}).`,
    zh: ({ host, reason }) => `无法监听地址 \`${host}\`（\`${reason}\`）。`,
  }),
});

/** `example` is a command that chooses another port, or is empty. */
const portRemedy = oneOf({
  inUse: wording<{ setting: string; example: string }>({
    en: ({ setting, example }) =>
      `Stop the program that has it, or choose another with ${setting}${example && `, as in \`${example}\``}.`,
    zh: ({ setting, example }) =>
      `请停止占用它的程序，或用 \`${setting}\` 换一个端口${example && `，例如 \`${example}\``}。`,
  }),
  privileged: wording<{ port: number; setting: string; example: string }>({
    en: ({ port, setting, example }) =>
      `Allow it with \`sysctl net.ipv4.ip_unprivileged_port_start=${port}\`, or choose another with ${setting}${example && `, as in \`${example}\``}.`,
    zh: ({ port, setting, example }) =>
      `请用 \`sysctl net.ipv4.ip_unprivileged_port_start=${port}\` 放开限制，或用 \`${setting}\` 换一个端口${example && `，例如 \`${example}\``}。`,
  }),
  otherAddress: wording<{ setting: string }>({
    en: ({ setting }) => `Set ${setting} to an address of this machine.`,
    zh: ({ setting }) => `请把 \`${setting}\` 设为本机的地址。`,
  }),
});

type SettingFault = Parameters<typeof fault.en>[0] & { setting: string };
type PortFault = Parameters<typeof portCause.en>[0] & Parameters<typeof portRemedy.en>[0];

/** The settings in a home's `.env`. */
export const settings = {
  'command.badSetting': wording<{ faults: SettingFault[] }>({
    en: ({ faults }) =>
      `Bad setting. ${faults.map((each) => `${each.setting}: ${fault.en(each)}`).join('; ')}.`,
    zh: ({ faults }) =>
      `设置有误：${faults.map((each) => `\`${each.setting}\` ${fault.zh(each)}`).join('；')}。请在 \`.env\` 或环境变量里改正后重试。`,
  }),
  'command.unusableSettings': oneOf({
    samePort: wording<{ settings: string[] }>({
      en: ({ settings }) => `Bad setting. ${settings.join(' and ')} must differ.`,
      zh: ({ settings }) =>
        `设置有误：${settings.map((name) => `\`${name}\``).join(' 和 ')} 不能是同一个端口。请修改其中一个。`,
    }),
    secretCharacters: wording<{ setting: string }>({
      en: ({ setting }) => `${setting} may hold only letters, digits, "_" and "-".`,
      zh: ({ setting }) => `\`${setting}\` 只能包含字母、数字、\`_\` 和 \`-\`。请在 \`.env\` 里改正。`,
    }),
    missing: wording<{ setting: string }>({
      en: ({ setting }) => `${setting} is missing from the home's .env. Run \`huojia up\` to add it.`,
      zh: ({ setting }) => `店铺目录的 \`.env\` 里缺少 \`${setting}\`。请运行 \`huojia up\` 补上。`,
    }),
    noSearchPassword: wording({
      en: () => 'The search engine has no password yet. Run `huojia up` to add one.',
      zh: () => '搜索引擎还没有密码。请运行 `huojia up` 生成一个。',
    }),
    externalUnderDocker: wording({
      en: () => 'EXTERNAL_ settings need --runtime native. For containers, see docs/scaling.md.',
      zh: () => '以 `EXTERNAL_` 开头的设置需要 `--runtime native`。使用容器时，请参阅 `docs/scaling.md`。',
    }),
  }),
  'command.portUnusable': wording<PortFault>({
    en: (params) => `${portCause.en(params)} ${portRemedy.en(params)}`,
    zh: (params) => `${portCause.zh(params)}${portRemedy.zh(params)}`,
  }),
  'doctor.portUnusable': wording<PortFault>({
    en: (params) => `${portCause.en(params)}\n${portRemedy.en(params)}`,
    zh: (params) => `${portCause.zh(params)}\n${portRemedy.zh(params)}`,
  }),
};
