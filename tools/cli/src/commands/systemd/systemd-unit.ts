export interface UnitOptions {
  home: string;
  /** The command line of `huojia`, with absolute paths. */
  command: readonly string[];
  user: string;
  /** The search path that has Node.js, and Docker or micromamba if the shop uses them. */
  path: string;
  usesDocker: boolean;
}

/** systemd expands a percent sign in nearly every value. */
const escapeSpecifiers = (text: string): string => text.replaceAll('%', '%%');
/** systemd's quoted strings take JSON's escapes. */
const quote = (text: string): string => escapeSpecifiers(JSON.stringify(text));

export function renderUnit({ home, command, user, path, usesDocker }: UnitOptions): string {
  const huojia = (verb: string): string =>
    [...command, verb, '--home', home].map((word) => quote(word).replaceAll('$', '$$$$')).join(' ');
  const dependencies = ['network-online.target', ...(usesDocker ? ['docker.service'] : [])].join(' ');
  return `[Unit]
Description=Huojia shop in ${escapeSpecifiers(home)}
Wants=${dependencies}
After=${dependencies}
RequiresMountsFor=${quote(home)}

[Service]
Type=oneshot
RemainAfterExit=yes
User=${user}
Environment=${quote(`PATH=${path}`)}
# The start counts as failed only if a process is down, since a shop whose index cannot be built still sells.
ExecStart=-${huojia('up')}
ExecStartPost=${huojia('status')}
ExecReload=${huojia('up')}
# Unlike ExecStop, this also runs after a failed start.
ExecStopPost=${huojia('down')}
TimeoutStopSec=120
Restart=on-failure
RestartSec=30
# By default systemd stops the whole shop when the kernel kills one of its processes for lack of memory.
OOMPolicy=continue
LimitNOFILE=65536

[Install]
WantedBy=multi-user.target
`;
}
