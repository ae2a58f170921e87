import { call, credentials } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { home, huojia, settings, statusOf } from '@huojia/testkit/home';
import { scratchFolder, somePort } from '@huojia/testkit/own-shop';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';

const folder = scratchFolder();
const [cert, key] = ['fullchain.pem', 'privkey.pem'].map((name) => join(folder, name));
const httpsPort = somePort();
const redirectPort = httpsPort + 1;
let undo;

/** Writes a new certificate and key, and returns the certificate. */
function issueCertificate(days = 90) {
  const options =
    '-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=shop -addext subjectAltName=IP:127.0.0.1';
  execFileSync(
    'openssl',
    ['req', ...options.split(' '), '-days', String(days), '-out', cert, '-keyout', key],
    { stdio: 'pipe' },
  );
  return readFileSync(cert);
}

/** Sends a request on a new connection that trusts only this certificate. */
async function overTls(ca, path, body?, port = httpsPort) {
  const sent = request(`https://127.0.0.1:${port}${path}`, {
    ca,
    agent: false,
    method: body ? 'POST' : 'GET',
  });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  return response.resume();
}

const cookiesVia = async (headers) =>
  (await call('/admin/acl/index/login', credentials, headers)).headers.getSetCookie();

afterAll(async () => {
  await undo?.();
  rmSync(folder, { recursive: true });
});

it('ignores X-Forwarded-Proto from a client', async () => {
  const cookies = await cookiesVia({ 'x-forwarded-proto': 'https' });
  expect(cookies).not.toEqual([]);
  expect(cookies.join()).not.toContain('Secure');
});

describe('with a certificate', () => {
  let first;
  beforeAll(async () => {
    first = issueCertificate(5);
    mkdirSync(join(folder, 'admin'));
    writeFileSync(join(folder, 'admin/index.html'), 'own admin');
    undo = await changeSettings({
      ADMIN_DIR: join(folder, 'admin'),
      GATEWAY_ADMIN_PORT: httpsPort + 3,
      GATEWAY_TLS_CERT: cert,
      GATEWAY_TLS_KEY: key,
      GATEWAY_HTTPS_PORT: httpsPort,
      GATEWAY_REDIRECT_PORT: redirectPort,
      GATEWAY_TRUSTED_PROXIES: '127.0.0.1',
    });
  });

  it('serves the shop over HTTPS, with Secure cookies, and keeps its key to itself', async () => {
    expect((await overTls(first, '/health/ready')).statusCode).toBe(200);
    const { headers } = await overTls(first, '/admin/acl/index/login', credentials);
    expect(headers['set-cookie'].filter((cookie) => !cookie.includes('; Secure'))).toEqual([]);
    for (const path of [
      '/tls/key.pem',
      '/files/%2e%2e/config/tls/key.pem',
      '/assets/%2e%2e/%2e%2e/tls/key.pem',
    ])
      expect((await overTls(first, path)).statusCode).toBeGreaterThanOrEqual(400);
  });

  it("serves the shop's own admin over HTTPS too", async () => {
    expect((await overTls(first, '/manage/')).headers.location).toBe(`https://127.0.0.1:${httpsPort + 3}/`);
    expect((await overTls(first, '/product/sku', undefined, httpsPort + 3)).statusCode).toBe(200);
  });

  it("marks cookies as Secure by a trusted proxy's X-Forwarded-Proto", async () => {
    expect((await cookiesVia({ 'x-forwarded-proto': 'https' }))[0]).toContain('; Secure');
    expect((await cookiesVia({ 'x-forwarded-proto': 'http' }))[0]).not.toContain('Secure');
  });

  it('redirects plain HTTP, except for an ACME challenge', async () => {
    mkdirSync(join(home, 'files/.well-known/acme-challenge'), { recursive: true });
    writeFileSync(join(home, 'files/.well-known/acme-challenge/abc'), 'proof');
    const get = (path) => fetch(`http://127.0.0.1:${redirectPort}${path}`, { redirect: 'manual' });

    expect((await get('/search?q=1')).headers.get('location')).toBe(
      `https://127.0.0.1:${httpsPort}/search?q=1`,
    );
    expect(await (await get('/.well-known/acme-challenge/abc')).text()).toBe('proof');
  });

  it('keeps serving when `up` is given a port that another program has', async () => {
    const path = join(home, '.env');
    const before = readFileSync(path, 'utf8');
    const other = createServer().listen(httpsPort + 2, '127.0.0.1');
    await once(other, 'listening');
    writeFileSync(path, `${before}GATEWAY_REDIRECT_PORT=${httpsPort + 2}\n`);
    const outcomes = [await huojia('up'), await huojia('restart', 'gateway')];
    writeFileSync(path, before);
    other.close();

    for (const { stderr } of outcomes) expect(stderr).toMatch(/already in use.*GATEWAY_REDIRECT_PORT/);
    expect((await overTls(first, '/health/ready')).statusCode).toBe(200);
  });

  it('keeps the old certificate while the files do not match, and `doctor` says why', async () => {
    expect((await huojia('doctor')).stdout).toContain('The certificate is valid for 4 more days.');
    copyFileSync(key, join(folder, 'old-key'));
    issueCertificate();
    copyFileSync(join(folder, 'old-key'), key);

    expect(await huojia('reload')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is not the key of'),
    });
    expect(await huojia('doctor')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('is not the key of'),
    });
    expect((await overTls(first, '/health/ready')).statusCode).toBe(200);
  });

  it('serves a renewed certificate after `reload`, with no restart, and finishes a request that was under way', async () => {
    const { pid } = await statusOf('gateway');
    const session = connect(`https://127.0.0.1:${httpsPort}`, { ca: first });
    const slow = session.request({ ':method': 'POST', ':path': '/api/list' });
    slow.write('{');
    await once(session, 'remoteSettings');
    const renewed = issueCertificate();

    expect((await huojia('reload')).status).toBe(0);

    const [headers] = await once(slow.end('}').resume(), 'response');
    session.close();
    expect(headers[':status']).toBe(200);
    expect((await overTls(renewed, '/health/ready')).statusCode).toBe(200);
    expect((await statusOf('gateway')).pid).toBe(pid);
    expect((await fetch(`${settings.HUOJIA_URL}/health/ready`)).status).toBe(200);
  });
});
