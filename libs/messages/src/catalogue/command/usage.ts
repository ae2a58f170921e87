import { wording } from '../../wording';
import { oneOf } from './one-of';

/** Wrong options and arguments, and failures that any command may have. */
export const usage = {
  /** Commander's usage errors. `detail` is its own English text. */
  'command.usage': oneOf({
    missingArgument: wording<{ name: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ name }) => `缺少参数 \`${name}\`。加上 \`--help\` 可查看用法。`,
    }),
    optionMissingArgument: wording<{ name: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ name }) => `选项 \`${name}\` 后面缺少值。加上 \`--help\` 可查看用法。`,
    }),
    missingMandatoryOptionValue: wording<{ name: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ name }) => `缺少必填的选项 \`${name}\`。加上 \`--help\` 可查看用法。`,
    }),
    unknownOption: wording<{ name: string; suggestion: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ name, suggestion }) =>
        `没有 \`${name}\` 这个选项。${suggestion && `是不是想用 \`${suggestion}\`？`}加上 \`--help\` 可查看全部选项。`,
    }),
    unknownCommand: wording<{ name: string; suggestion: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ name, suggestion }) =>
        `没有 \`${name}\` 这个命令。${suggestion && `是不是想用 \`${suggestion}\`？`}加上 \`--help\` 可查看全部命令。`,
    }),
    excessArguments: wording<{ detail: string }>({
      en: ({ detail }) => detail,
      zh: () => '参数太多了。带空格的参数请加上引号，加上 `--help` 可查看用法。',
    }),
    invalidArgument: wording<{ name: string; value: string; expected: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ name, value, expected }) => `\`${name}\` 不能是“${value}”。${expected}`,
    }),
    other: wording<{ detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ detail }) => `命令的写法有误：“${detail}”。加上 \`--help\` 可查看用法。`,
    }),
  }),
  /** What an option's value must be. */
  'command.expected': oneOf({
    wholeNumber: wording({ en: () => 'Expected a whole number.', zh: () => '请填写整数。' }),
    fromOne: wording<{ max: number }>({
      en: ({ max }) => `Expected 1 to ${max}.`,
      zh: ({ max }) => `请填写 1 到 ${max} 之间的整数。`,
    }),
    upTo: wording<{ max: number }>({
      en: ({ max }) => `Expected a whole number up to ${max}.`,
      zh: ({ max }) => `请填写不超过 ${max} 的整数。`,
    }),
    choice: wording<{ choices: string }>({
      en: ({ choices }) => `Allowed choices are ${choices}.`,
      zh: ({ choices }) => `可选的值有 \`${choices}\`。`,
    }),
    time: wording({
      en: () => 'Expected a time such as "2027-11-11 00:00" or 2027-11-11T00:00:00+08:00.',
      zh: () => '请填写时间，例如 `"2027-11-11 00:00"` 或 `2027-11-11T00:00:00+08:00`。',
    }),
    indexName: wording({
      en: () => 'Expected up to 64 letters, digits, "_", "." and "-".',
      zh: () => '最多 64 个字，只能包含文字、数字、`_`、`.` 和 `-`。',
    }),
    encoding: wording({
      en: () => 'Expected a name such as utf-8, gb18030, big5, utf-16le or windows-1252.',
      zh: () => '请填写编码的名称，例如 `utf-8`、`gb18030`、`big5`、`utf-16le` 或 `windows-1252`。',
    }),
  }),
  'command.badOptions': oneOf({
    jsonWithFollow: wording({
      en: () => '--json gives one value, so it cannot be used with --follow.',
      zh: () => '`--json` 只输出一个结果，不能和 `--follow` 一起使用。请去掉其中一个。',
    }),
    devWithReplicas: wording({
      en: () => 'Under Docker, --dev gives each service one port, so it cannot go with --replicas.',
      zh: () => '在 Docker 下，`--dev` 只给每个服务一个端口，不能和 `--replicas` 一起使用。请去掉其中一个。',
    }),
    scheduleId: wording({
      en: () => 'The id must be a whole number.',
      zh: () => '编号必须是整数。可以用 `huojia prices list` 查看编号。',
    }),
    longQuery: wording<{ max: number }>({
      en: ({ max }) => `A search has at most ${max} characters.`,
      zh: ({ max }) => `搜索内容最多 ${max} 个字，请缩短。`,
    }),
    columnsOnRedis: wording({
      en: () => '--columns is for --engine elasticsearch. Redis indexes --title and --text.',
      zh: () =>
        '`--columns` 只用于 `--engine elasticsearch`。使用 Redis 时，请用 `--title` 和 `--text` 指定列。',
    }),
    nothingToSearch: wording({
      en: () => 'Say what to search, with --title, --text or both.',
      zh: () => '请用 `--title` 或 `--text` 指定要搜索的列，两个也可以都用。',
    }),
  }),
  'command.interrupted': wording({ en: () => 'Interrupted.', zh: () => '已中断。' }),
  /** `detail` is the text of an error that has no code of ours. */
  'command.failed': oneOf({
    missing: wording<{ path: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ path }) => `找不到 \`${path}\`。请检查路径是否正确。`,
    }),
    forbidden: wording<{ path: string; detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ path }) => `没有权限访问 \`${path}\`。请修改它的权限，或换一个用户运行。`,
    }),
    diskFull: wording<{ detail: string }>({
      en: ({ detail }) => detail,
      zh: () => '磁盘已满。请清理出空间后重试。',
    }),
    system: wording<{ detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ detail }) => `操作系统报告了错误：“${detail}”。请排除后重试。`,
    }),
    unexpected: wording<{ detail: string }>({
      en: ({ detail }) => detail,
      zh: ({ detail }) =>
        `发生了意外错误：“${detail}”。请重试；如果仍然出错，请运行 \`huojia doctor\` 检查。`,
    }),
  }),
};
