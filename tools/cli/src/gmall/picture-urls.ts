import { InvalidArgumentError } from 'commander';
import ipaddr from 'ipaddr.js';
import { statSync } from 'node:fs';
import type { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';

/** The home remembers the rules, because an import without them would bring the old URLs back. */
export const REWRITES_SETTING = 'GMALL_PICTURE_REWRITES';

const RULE = /^([^\s=#]*)=([^\s#]*)$/;
const ADVICE = 'Give their real address with --rewrite-pictures FROM=TO';

/** Validates one `FROM=TO` of the command line, and adds it to the earlier ones. */
export function parseRewrite(rule: string, earlier: readonly string[] = []): string[] {
  if (!RULE.test(rule))
    throw new InvalidArgumentError(
      'Expected FROM=TO, as in /img/=https://img.example.com/, with no space or #.',
    );
  return [...earlier, rule];
}

/** What decides whether a shopper's browser can load a picture. */
export interface PictureHosting {
  usesHttps: boolean;
  /** Whether the gateway has something at this path. */
  serves: (path: string) => boolean;
}

export function pictureHostingOf(home: Home): PictureHosting {
  const stack = readStackSettings(home.settings());
  const isFile = (path: string): boolean =>
    statSync(home.path(path), { throwIfNoEntry: false })?.isFile() === true;
  return {
    usesHttps: stack.GATEWAY_TLS_CERT !== undefined || stack.SHOP_URL?.startsWith('https:') === true,
    serves: (path) =>
      path.startsWith('/files/uploads/') ||
      (path.startsWith('/api/') && stack.LEGACY_URL !== undefined) ||
      isFile(path.startsWith('/files/') ? path : `config/gateway/own/storefront${path}`),
  };
}

/** Rewrites the URLs of a gmall database's pictures, and tells which will not load. It never fetches one. */
export class PictureUrls {
  private readonly rules: { from: string; to: string }[];

  constructor(
    rules: readonly string[],
    private readonly hosting: PictureHosting,
  ) {
    this.rules = rules
      .map((rule) => RULE.exec(rule) ?? [])
      .map(([, from = '', to = '']) => ({ from, to }))
      .sort((one, other) => other.from.length - one.from.length);
  }

  /** The longest matching prefix is replaced. An empty one stands for every URL that names no host. */
  rewrite(url: string): string {
    const rule = this.rules.find(({ from }) => (from ? url.startsWith(from) : !/^(\w+:|\/\/)/.test(url)));
    if (!rule) return url;
    const rest = url.slice(rule.from.length);
    return rule.to + (rule.to.endsWith('/') ? rest.replace(/^\//, '') : rest);
  }

  /** The message names only the URL's start, so that one warning covers all the pictures that one rule would mend. */
  findProblem(url: string): string | undefined {
    const cause = this.findCause(url);
    return cause && `${cause}. ${ADVICE}`;
  }

  private findCause(url: string): string | undefined {
    if (/^data:image\//i.test(url)) return undefined;
    const folder = /^\/?[^/]*\//.exec(url)?.[0] ?? '';
    if (/^\/(?!\/)/.test(url))
      return this.isServed(url)
        ? undefined
        : `pictures under ${folder} will not load, because this shop has no such files`;
    const parsed = /^(https?:)?\/\//i.test(url) ? URL.parse(url, 'https://shop.invalid') : null;
    if (!parsed)
      return `pictures ${folder ? `under ${folder}` : 'that are only a file name'} will not load, because their URLs are not complete`;
    if (isPrivate(parsed.hostname))
      return `pictures at ${parsed.origin} will not load for shoppers, because that address is private`;
    if (parsed.protocol === 'http:' && this.hosting.usesHttps)
      return `pictures at ${parsed.origin} will load on this HTTPS shop only if that server has HTTPS too`;
    return undefined;
  }

  private isServed(url: string): boolean {
    try {
      return this.hosting.serves(decodeURIComponent(new URL(url, 'https://shop.invalid').pathname));
    } catch {
      // A path that cannot be decoded, or that no file could have, is not served.
      return false;
    }
  }
}

function isPrivate(hostname: string): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(address)) return ipaddr.process(address).range() !== 'unicast';
  return !hostname.includes('.') || /\.(local|localhost|lan|internal)$/.test(hostname);
}
