import type { X509Certificate } from 'node:crypto';
import { readCertificate } from '../config/publish-certificate';
import { isLoopback } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import type { StackSettings } from '../home/stack-settings';
import { readServedCertificate } from '../stack/served-certificate';
import { ok, problem, warning, type Finding } from './finding';

const DAY_MS = 86_400_000;
const RENEW_DAYS = 14;

export async function checkGateway(home: Home, stack: StackSettings, isUp: boolean): Promise<Finding[]> {
  const configured = readCertificate(stack)?.leaf;
  const findings = [checkEncryption(configured, stack)];
  if (!isUp) return findings;
  const served = await readServedCertificate(home);
  if (served?.fingerprint256 !== configured?.fingerprint256) {
    const remedy = `Run \`huojia ${served ? 'reload' : 'up'}\`.`;
    findings.push(warning('The gateway does not serve the certificate that is in GATEWAY_TLS_CERT.', remedy));
  }
  const response = await fetch(`${home.settings().HUOJIA_URL}/health/ready`, {
    signal: AbortSignal.timeout(10_000),
  });
  const { message } = (await response.json()) as { message: string };
  const remedy = 'See the other findings, and `huojia logs`.';
  return [...findings, response.ok ? ok('Shoppers can search and open items.') : problem(message, remedy)];
}

export function checkEncryption(
  certificate: Pick<X509Certificate, 'validTo'> | undefined,
  stack: StackSettings,
): Finding {
  if (!certificate) {
    if (isLoopback(stack.HUOJIA_BIND)) return ok('Only this machine can reach the gateway.');
    if (stack.GATEWAY_TRUSTED_PROXIES.length > 0) return ok('The gateway is behind a proxy.');
    return warning(
      'Passwords and tokens cross the network as plain HTTP.',
      'Set GATEWAY_TLS_CERT and GATEWAY_TLS_KEY, or name your TLS proxy in GATEWAY_TRUSTED_PROXIES.',
    );
  }
  const days = Math.floor((Date.parse(certificate.validTo) - Date.now()) / DAY_MS);
  const remedy = 'Renew it, and run `huojia reload`.';
  if (days < 0) return problem(`The certificate expired on ${certificate.validTo}.`, remedy);
  const message = `The certificate is valid for ${days} more days.`;
  return days < RENEW_DAYS ? warning(message, remedy) : ok(message);
}
