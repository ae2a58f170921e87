import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readStackSettings } from '../../../home/stack-settings';
import { installOpenSearch } from './opensearch';
import { installSecuredOpenSearch } from './secured-opensearch';

describe('installing OpenSearch from an archive on a mirror', () => {
  const signal = new AbortController().signal;
  let folder: string;
  let mirror: Server;
  let downloads: number;
  let published: string;

  const install = (path = '/opensearch.tar.gz', more = {}, installer = installOpenSearch) => {
    const url = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}${path}`;
    const stored = { HUOJIA_CACHE: join(folder, 'cache'), HUOJIA_OPENSEARCH_URL: url, ...more };
    return installer(readStackSettings(stored, {}), signal);
  };

  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'huojia-install-'));
    for (const part of ['lib', 'jdk']) {
      mkdirSync(join(folder, 'opensearch-2', part), { recursive: true });
      writeFileSync(join(folder, 'opensearch-2', part, 'file'), part);
    }
    const archive = execFileSync('tar', ['-cz', '-C', folder, 'opensearch-2']);
    published = createHash('sha512').update(archive).digest('hex');
    downloads = 0;
    mirror = createServer(({ url }, response) => {
      if (url === '/opensearch.tar.gz.sha512') return response.end(`${published}  opensearch.tar.gz\n`);
      if (url !== '/opensearch.tar.gz') return response.writeHead(404).end();
      downloads++;
      return response.end(archive);
    });
    await new Promise<void>((resolve) => mirror.listen(0, '127.0.0.1', resolve));
    jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  });

  afterEach(() => {
    jest.restoreAllMocks();
    mirror.close();
    rmSync(folder, { recursive: true });
  });

  it('downloads once when two commands ask at once, and leaves out the bundled JDK', async () => {
    const [one, other] = await Promise.all([install(), install()]);
    expect(other).toBe(one);
    expect(downloads).toBe(1);
    expect(readdirSync(one)).toEqual(['lib', 'plugins']);
  });

  it('keeps nothing of an archive that fails its checksum', async () => {
    published = '0'.repeat(128);
    await expect(install()).rejects.toThrow('does not match its SHA-512');
    expect(readdirSync(join(folder, 'cache'))).toEqual([]);
  });

  it("trusts a pinned checksum over the mirror's", async () => {
    await expect(install(undefined, { HUOJIA_OPENSEARCH_SHA512: 'a'.repeat(128) })).rejects.toThrow(
      'SHA-512',
    );
  });

  it('names the setting to change when the archive is not there', async () => {
    await expect(install('/missing')).rejects.toThrow(/HTTP 404.*HUOJIA_OPENSEARCH_URL/);
  });

  it.each([
    ['/opensearch.tar.gz', /does not match its SHA-512.*HUOJIA_OPENSEARCH_SECURITY_URL/],
    ['/missing', /download http:\/\/127.*HTTP 404.*HUOJIA_OPENSEARCH_SECURITY_URL/],
  ])('installs no secured engine if %s is offered as its security plugin', async (path, message) => {
    const url = `http://me:secret@127.0.0.1:${(mirror.address() as AddressInfo).port}${path}`;

    await expect(
      install(undefined, { HUOJIA_OPENSEARCH_SECURITY_URL: url }, installSecuredOpenSearch),
    ).rejects.toThrow(message);
    expect(readdirSync(join(folder, 'cache'))).toEqual(['opensearch-2.19.1']);
  });
});
