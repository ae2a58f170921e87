import { wording } from '../../wording';
import { oneOf } from './one-of';

/** Starting, stopping and deleting a shop. */
export const stack = {
  'command.noShop': wording<{ home: string }>({
    en: ({ home }) =>
      `There is no shop in ${home}. Start one with \`npm start\` or \`huojia up\`, or pass --home.`,
    zh: ({ home }) =>
      `\`${home}\` 里没有店铺。请用 \`npm start\` 或 \`huojia up\` 创建一个，或用 \`--home\` 指定店铺目录。`,
  }),
  'command.unusableHome': oneOf({
    unfinishedRestore: wording<{ home: string }>({
      en: ({ home }) => `The restore into ${home} did not finish. Run \`huojia restore\` again.`,
      zh: ({ home }) => `向 \`${home}\` 的恢复没有完成。请重新运行 \`huojia restore\`。`,
    }),
    copied: wording<{ original: string; file: string }>({
      en: ({ original, file }) =>
        `This home is a copy of ${original}, and names its containers. Delete COMPOSE_PROJECT_NAME from ${file}, and run \`huojia up\`.`,
      zh: ({ original, file }) =>
        `这个店铺目录是 \`${original}\` 的副本，还指向原店铺的容器。请从 \`${file}\` 里删除 \`COMPOSE_PROJECT_NAME\`，再运行 \`huojia up\`。`,
    }),
    noDatabase: wording<{ folder: string; volume: string }>({
      en: ({ folder, volume }) =>
        `The shop's database is neither in ${folder} nor in the volume ${volume}. Use the Docker engine that has it, or restore a backup.`,
      zh: ({ folder, volume }) =>
        `店铺的数据库既不在 \`${folder}\` 里，也不在数据卷 \`${volume}\` 里。请换用存有它的 Docker，或从备份恢复。`,
    }),
  }),
  'command.notRunning': oneOf({
    unused: wording<{ names: string[] }>({
      en: ({ names }) => `This shop does not run ${names.join(', ')}.`,
      zh: ({ names }) =>
        `这个店铺不运行 \`${names.join(', ')}\`。可以用 \`huojia status\` 查看它有哪些进程。`,
    }),
    stopped: wording<{ name: string }>({
      en: ({ name }) => `${name} is not running. Start it with \`huojia up\`.`,
      zh: ({ name }) => `\`${name}\` 没有运行。请用 \`huojia up\` 启动。`,
    }),
  }),
  'command.startFailed': oneOf({
    fatal: wording<{ name: string; detail: string }>({
      en: ({ name, detail }) => `${name} could not start: ${detail}`,
      zh: ({ name, detail }) => `\`${name}\` 无法启动：“${detail}”。请排除后重新运行 \`huojia up\`。`,
    }),
    exited: wording<{ name: string; log: string }>({
      en: ({ name, log }) => `${name} could not start: its log ends with\n${log}`,
      zh: ({ name, log }) =>
        `\`${name}\` 无法启动。请根据日志排除故障，再运行 \`huojia up\`。日志的最后几行是：\n“${log}”`,
    }),
    timeout: wording<{ name: string; process: string; cause: string }>({
      en: ({ name, process, cause }) =>
        `${name} is not ready after 3 minutes: ${cause}. See \`huojia logs ${process}\`.`,
      zh: ({ name, process, cause }) =>
        `等了 3 分钟，\`${name}\` 仍未就绪：${cause}。请查看 \`huojia logs ${process}\`。`,
    }),
    index: wording<{ detail: string }>({
      en: ({ detail }) =>
        `The search index could not be built: ${detail}\nThe shop is running, and list tries again each minute.`,
      zh: ({ detail }) => `搜索索引没有建成：“${detail}”\n店铺已在运行，搜索服务每分钟会重试一次。`,
    }),
    demo: wording<{ detail: string }>({
      en: ({ detail }) => `A row of the demo shop was refused: ${detail}. Start with --no-demo.`,
      zh: ({ detail }) => `示例店铺有一行商品没能导入：“${detail}”。请加上 \`--no-demo\` 再启动。`,
    }),
  }),
  /** Why a process that has started is not ready. */
  'command.notReady': oneOf({
    silent: wording({ en: () => 'it does not respond', zh: () => '它没有响应' }),
    starting: wording({ en: () => 'it is still starting', zh: () => '它还在启动' }),
    unhealthy: wording({ en: () => 'its health check fails', zh: () => '它没有通过健康检查' }),
    dependencies: wording<{ names: string[] }>({
      en: ({ names }) => `it cannot reach ${names.join(', ')}`,
      zh: ({ names }) => `它连不上 \`${names.join(', ')}\``,
    }),
    indexIncomplete: wording({ en: () => 'the search index is not complete', zh: () => '搜索索引还不完整' }),
    indexStalled: wording<{ detail: string }>({
      en: ({ detail }) => `the search index is not being built${detail && ` (${detail})`}`,
      zh: ({ detail }) => `搜索索引的构建没有进展${detail && `（“${detail}”）`}`,
    }),
    route: wording<{ path: string; url: string }>({
      en: ({ path, url }) => `${path} fails at ${url}`,
      zh: ({ path, url }) => `访问 \`${url}${path}\` 失败`,
    }),
  }),
  'command.reloadFailed': oneOf({
    noCertificate: wording({
      en: () => 'Set GATEWAY_TLS_CERT and GATEWAY_TLS_KEY, and run `huojia up`.',
      zh: () => '店铺还没有证书。请设置 `GATEWAY_TLS_CERT` 和 `GATEWAY_TLS_KEY`，再运行 `huojia up`。',
    }),
    noHttps: wording({
      en: () => 'The gateway is not serving HTTPS. `huojia up` starts it with this certificate.',
      zh: () => '网关没有提供 HTTPS。请运行 `huojia up`，它会用这张证书启动网关。',
    }),
    oldCertificate: wording({
      en: () => 'The gateway still serves its old certificate. See `huojia logs gateway`.',
      zh: () => '网关仍在使用旧证书。请查看 `huojia logs gateway`。',
    }),
  }),
  'command.startWarning': oneOf({
    redisEngine: wording<{ cause: string }>({
      en: ({ cause }) =>
        `${cause}\nSo this shop searches with Redis, which suits a small catalogue and has no SQL (see docs/redis-index.md).\nIt keeps to that until you run \`huojia up --engine elasticsearch\`.`,
      zh: ({ cause }) =>
        `${cause}\n因此这个店铺改用 Redis 搜索。它适合商品不多的店铺，不支持 SQL 查询（见 \`docs/redis-index.md\`）。\n以后想换回来，请运行 \`huojia up --engine elasticsearch\`。`,
    }),
    legacyUnreachable: wording<{ url: string }>({
      en: ({ url }) =>
        `The gateway's container cannot reach ${url}. That server must be running, and listen on Docker's bridge too.`,
      zh: ({ url }) =>
        `网关的容器连不上 \`${url}\`。请确认那台服务器已启动，并且也在监听 Docker 的网桥地址。`,
    }),
    indexOutsideHome: wording<{ folder: string }>({
      en: ({ folder }) =>
        `Keeping the search index in ${folder}, since OpenSearch may not run as root or enter the home.`,
      zh: ({ folder }) =>
        `搜索索引将存放在 \`${folder}\`，因为 \`OpenSearch\` 不能以 \`root\` 用户运行，也进不了店铺目录。`,
    }),
    portTaken: wording({
      en: () => 'Another program took one of the ports. Starting again…',
      zh: () => '有一个端口被其他程序占用了，正在重新启动……',
    }),
  }),
  'command.processWarning': oneOf({
    crashLoop: wording<{ process: string; restarts: number }>({
      en: ({ process, restarts }) => `crash loop after ${restarts} restarts: see \`huojia logs ${process}\``,
      zh: ({ process, restarts }) => `反复崩溃，已重启 ${restarts} 次。请查看 \`huojia logs ${process}\``,
    }),
    restarting: wording<{ process: string }>({
      en: ({ process }) => `crashed, and is being restarted: see \`huojia logs ${process}\``,
      zh: ({ process }) => `已崩溃，正在重启。请查看 \`huojia logs ${process}\``,
    }),
    restarted: wording<{ restarts: number }>({
      en: ({ restarts }) => `restarts after a crash: ${restarts}`,
      zh: ({ restarts }) => `崩溃后重启过 ${restarts} 次`,
    }),
    stopped: wording({
      en: () => 'stopped. `huojia up` starts it again',
      zh: () => '已停止。运行 `huojia up` 可重新启动',
    }),
    unsupervised: wording({
      en: () => 'A process that crashes will not be restarted. `huojia up` starts the supervisor.',
      zh: () => '进程崩溃后不会自动重启。请运行 `huojia up` 启动守护进程。',
    }),
  }),
  'command.searchMode': oneOf({
    lexical: wording<{ cause: string }>({
      en: ({ cause }) => `Search is lexical. ${cause}`,
      zh: ({ cause }) => `目前按关键词搜索。${cause}`,
    }),
    off: wording({
      en: () => '`huojia up --semantic on` adds search by meaning.',
      zh: () => '运行 `huojia up --semantic on` 可开启语义搜索。',
    }),
    unknown: wording<{ cause: string }>({
      en: ({ cause }) => `Its state could not be read. ${cause}`,
      zh: ({ cause }) => `无法读取语义搜索的状态。${cause}`,
    }),
    installing: wording<{ model: string }>({
      en: ({ model }) => `${model || 'The model'} is being installed.`,
      zh: ({ model }) => `正在安装模型${model && ` \`${model}\``}。`,
    }),
    notApplied: wording({
      en: () => 'Run `huojia up` to apply the setting.',
      zh: () => '请运行 `huojia up` 让设置生效。',
    }),
    semantic: wording<{
      model: string;
      nextModel: string;
      embedded: number;
      pending: number;
      detail: string;
    }>({
      en: ({ model, nextModel, embedded, pending, detail }) =>
        `Search is semantic, with ${model}: ${embedded} SKUs embedded, ${pending} pending${nextModel && ` for ${nextModel}`}.${detail && ` Embedding has stopped: ${detail}`}`,
      zh: ({ model, nextModel, embedded, pending, detail }) =>
        `已开启语义搜索，模型是 \`${model}\`：已处理 ${embedded} 个 SKU，还有 ${pending} 个等待${nextModel && `新模型 \`${nextModel}\` `}处理。${detail && `处理已停止：“${detail}”`}`,
    }),
  }),
  /** What a merchant sees when the shop has started. Addresses and passwords stand bare, for copying. */
  'command.ready': oneOf({
    running: wording<{
      url: string;
      secureUrl: string;
      username: string;
      password: string;
      shopper: string;
      shopperPassword: string;
      ownAdmin: string;
      settings: string;
    }>({
      en: ({ url, secureUrl, username, password, shopper, shopperPassword, ownAdmin, settings }) =>
        [
          '',
          `Huojia is running at ${url}${secureUrl && ` and ${secureUrl}`}`,
          '',
          `  Admin username  ${username}`,
          `  Admin password  ${password}`,
          ...(shopper ? [`  Demo shopper    ${shopper}, password ${shopperPassword}`] : []),
          ...(ownAdmin ? [`  Your own admin  ${ownAdmin}`] : []),
          `  Settings        ${settings}`,
          '',
        ].join('\n'),
      zh: ({ url, secureUrl, username, password, shopper, shopperPassword, ownAdmin, settings }) =>
        [
          '',
          `货架已启动，店铺地址是 ${url}${secureUrl && ` 和 ${secureUrl}`}`,
          '',
          `  管理员账号    ${username}`,
          `  管理员密码    ${password}`,
          ...(shopper ? [`  示例顾客      ${shopper}，密码 ${shopperPassword}`] : []),
          ...(ownAdmin ? [`  自有管理后台  ${ownAdmin}`] : []),
          `  设置文件      ${settings}`,
          '',
        ].join('\n'),
    }),
    howToStop: wording({
      en: () => 'Press Ctrl-C to stop. The data is kept.',
      zh: () => '按 `Ctrl-C` 停止。数据会保留。',
    }),
  }),
  'command.destroy': oneOf({
    question: wording<{ home: string }>({
      en: ({ home }) => `Delete the shop in ${home}, with all its data?`,
      zh: ({ home }) => `要删除 \`${home}\` 里的店铺吗？它的商品、订单、账号和设置都会被删除，无法恢复。`,
    }),
    declined: wording({
      en: () => 'Nothing was deleted. To go ahead without a question, pass --yes.',
      zh: () => '没有删除任何内容。要跳过确认直接删除，请加上 `--yes`。',
    }),
  }),
};
