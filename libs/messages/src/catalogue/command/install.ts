import { wording } from '../../wording';
import { oneOf } from './one-of';

/** Finding, installing and running other programs. */
export const install = {
  'command.runtimeUnavailable': oneOf({
    otherRuntime: wording<{ home: string; existing: string; requested: string }>({
      en: ({ home, existing, requested }) =>
        `The data in ${home} belongs to the ${existing} runtime. Use another --home for --runtime ${requested}.`,
      zh: ({ home, existing, requested }) =>
        `\`${home}\` 里的数据属于 \`${existing}\` 运行方式。要使用 \`--runtime ${requested}\`，请用 \`--home\` 另选一个店铺目录。`,
    }),
    notDebian: wording({
      en: () => 'The native runtime needs Debian or Ubuntu (WSL 2 included). Use --runtime docker.',
      zh: () => '直接在本机运行需要 `Debian` 或 `Ubuntu`（`WSL 2` 也可以）。请改用 `--runtime docker`。',
    }),
    noDocker: wording({
      en: () =>
        'Docker is not installed. Install it. Without it, Huojia runs only on Debian and Ubuntu (WSL 2 included).',
      zh: () =>
        '没有安装 Docker，请先安装。没有它，货架只能在 `Debian` 和 `Ubuntu` 上运行（`WSL 2` 也可以）。',
    }),
    noEngine: wording({
      en: () => 'No Docker engine answers. Start Docker, and check that `docker info` works for this user.',
      zh: () => 'Docker 没有响应。请启动 Docker，并确认当前用户可以运行 `docker info`。',
    }),
    noCompose: wording({
      en: () => 'Docker Compose is missing. Install the Compose plugin for Docker.',
      zh: () => '缺少 `Docker Compose`。请为 Docker 安装这个插件。',
    }),
  }),
  'command.programMissing': oneOf({
    notOnPath: wording<{ program: string }>({
      en: ({ program }) => `${program} is needed, but is not on PATH. Install it.`,
      zh: ({ program }) => `需要 \`${program}\`，但在 \`PATH\` 里找不到它。请先安装。`,
    }),
    otherMysqlClient: wording<{ program: string }>({
      en: ({ program }) =>
        `The server is MySQL, but the ${program} on PATH is MariaDB's. Install MySQL's client.`,
      zh: ({ program }) =>
        `服务器是 MySQL，但 \`PATH\` 里的 \`${program}\` 属于 MariaDB。请安装 MySQL 的客户端。`,
    }),
    browser: wording({
      en: () => 'The page tests need Chromium or Google Chrome. Install one, or set CHROMIUM_PATH.',
      zh: () => '页面测试需要 `Chromium` 或 `Google Chrome`。请安装其中一个，或设置 `CHROMIUM_PATH`。',
    }),
    notInCache: wording<{ folder: string; pattern: string }>({
      en: ({ folder, pattern }) =>
        `${folder} has nothing like ${pattern}. Delete Huojia's cache to install it again.`,
      zh: ({ folder, pattern }) =>
        `\`${folder}\` 里没有符合 \`${pattern}\` 的文件。请删除货架的下载缓存，让它重新安装。`,
    }),
  }),
  'command.programFailed': wording<{ program: string; output: string; advice: string }>({
    en: ({ program, output, advice }) => [`${program} failed.`, output, advice].filter(Boolean).join('\n'),
    zh: ({ program, output, advice }) =>
      [`\`${program}\` 运行失败。`, output && `它的输出是：“${output}”`, advice].filter(Boolean).join('\n'),
  }),
  'command.installFailed': oneOf({
    download: wording<{ url: string; reason: string; advice: string }>({
      en: ({ url, reason, advice }) => `Could not download ${url} (${reason}). ${advice}`,
      zh: ({ url, reason, advice }) => `无法下载 \`${url}\`（“${reason}”）。${advice}`,
    }),
    noPackage: wording<{ names: string[]; advice: string }>({
      en: ({ names, advice }) => `apt offers no ${names.join(' or ')}.\n${advice}`,
      zh: ({ names, advice }) =>
        `\`apt\` 的软件源里没有 ${names.map((name) => `\`${name}\``).join(' 或 ')}。\n${advice}`,
    }),
    archiveChecksum: wording({
      en: () =>
        'The OpenSearch archive does not match its SHA-512 checksum. Try again, or set HUOJIA_OPENSEARCH_URL to another mirror.',
      zh: () =>
        '`OpenSearch` 安装包与它的 `SHA-512` 校验值不符。请重试，或把 `HUOJIA_OPENSEARCH_URL` 设为另一个镜像。',
    }),
    pluginChecksum: wording<{ advice: string }>({
      en: ({ advice }) => `OpenSearch's security plugin does not match its SHA-512 checksum. ${advice}`,
      zh: ({ advice }) => `\`OpenSearch\` 的安全插件与它的 \`SHA-512\` 校验值不符。${advice}`,
    }),
    closedCache: wording<{ cache: string }>({
      en: ({ cache }) =>
        `OpenSearch refuses to run as root, and no other user can enter ${cache}. Set HUOJIA_CACHE to a folder that they can.`,
      zh: ({ cache }) =>
        `\`OpenSearch\` 不能以 \`root\` 用户运行，而其他用户又进不了 \`${cache}\`。请把 \`HUOJIA_CACHE\` 设为其他用户能进入的文件夹。`,
    }),
  }),
  /** What to do when a download fails. */
  'command.mirrorAdvice': oneOf({
    images: wording({
      en: () => 'If a download failed, set HUOJIA_IMAGE_PREFIX and HUOJIA_NPM_REGISTRY to mirrors.',
      zh: () => '如果是下载失败，请把 `HUOJIA_IMAGE_PREFIX` 和 `HUOJIA_NPM_REGISTRY` 设为镜像地址。',
    }),
    apt: wording({
      en: () =>
        'Check the network and the apt sources (Ubuntu needs "universe"), or set HUOJIA_APT_SOURCES to a sources.list file that names a mirror.',
      zh: () =>
        '请检查网络和 `apt` 的软件源（`Ubuntu` 需要启用 `universe`），或把 `HUOJIA_APT_SOURCES` 设为写有镜像地址的 `sources.list` 文件。',
    }),
    conda: wording({
      en: () =>
        'Set HUOJIA_CONDA_CHANNEL to a mirror of conda-forge, or HUOJIA_OPENSEARCH_URL to a release archive.',
      zh: () =>
        '请把 `HUOJIA_CONDA_CHANNEL` 设为 `conda-forge` 的镜像，或把 `HUOJIA_OPENSEARCH_URL` 设为安装包的地址。',
    }),
    archive: wording({
      en: () => 'Set HUOJIA_OPENSEARCH_URL to a mirror of the archive, or put micromamba on PATH.',
      zh: () => '请把 `HUOJIA_OPENSEARCH_URL` 设为安装包的镜像地址，或把 `micromamba` 加入 `PATH`。',
    }),
    plugin: wording<{ file: string }>({
      en: ({ file }) => `Set HUOJIA_OPENSEARCH_SECURITY_URL to ${file} on a mirror of Maven Central.`,
      zh: ({ file }) =>
        `请把 \`HUOJIA_OPENSEARCH_SECURITY_URL\` 设为 \`Maven Central\` 镜像上 \`${file}\` 的地址。`,
    }),
  }),
};
