import { problem, textOf, type ParamsOf } from '@huojia/messages';
import { InvalidArgumentError } from 'commander';
import ipaddr from 'ipaddr.js';
import { statSync } from 'node:fs';
import type { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';
import { commandLanguage } from '../terminal/language';

/** The home remembers the rules, because an import without them would bring the old URLs back. */
export const REWRITES_SETTING = 'GMALL_PICTURE_REWRITES';

const RULE = /^([^\s=#]*)=([^\s#]*)$/;

/** Validates one `FROM=TO` of the command line, and adds it to the earlier ones. */
export function parseRewrite(rule: string, earlier: readonly string[] = []): string[] {
  if (!RULE.test(rule))
    throw new InvalidArgumentError(textOf(problem('gmall.invalidRewrite', {}), commandLanguage));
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

  /** It names only the URL's start, so that one warning covers all the pictures that one rule would mend. */
  findFault(url: string): Omit<ParamsOf<'gmall.brokenPictures'>, 'table'> | undefined {
    if (/^data:image\//i.test(url)) return undefined;
    const folder = /^\/?[^/]*\//.exec(url)?.[0] ?? '';
    if (/^\/(?!\/)/.test(url)) return this.isServed(url) ? undefined : { cause: 'notServed', place: folder };
    const parsed = /^(https?:)?\/\//i.test(url) ? URL.parse(url, 'https://shop.invalid') : null;
    if (!parsed) return { cause: 'incomplete', place: folder };
    if (isPrivate(parsed.hostname)) return { cause: 'private', place: parsed.origin };
    if (parsed.protocol === 'http:' && this.hosting.usesHttps)
      return { cause: 'insecure', place: parsed.origin };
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
