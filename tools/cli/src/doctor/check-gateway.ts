import { problem } from '@huojia/messages';
import type { X509Certificate } from 'node:crypto';
import { readCertificate } from '../config/publish-certificate';
import { isLoopback } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import type { StackSettings } from '../home/stack-settings';
import { readServedCertificate } from '../stack/served-certificate';
import { commandLanguage } from '../terminal/language';
import { finding, type Finding } from './finding';

const DAY_MS = 86_400_000;
const RENEW_DAYS = 14;

export async function checkGateway(home: Home, stack: StackSettings, isUp: boolean): Promise<Finding[]> {
  const configured = readCertificate(stack)?.leaf;
  const findings = [checkEncryption(configured, stack)];
  if (!isUp) return findings;
  const served = await readServedCertificate(home);
  if (served?.fingerprint256 !== configured?.fingerprint256) {
    findings.push(
      finding(
        'warning',
        problem('doctor.gateway', { kind: 'otherCertificate', command: served ? 'reload' : 'up' }),
      ),
    );
  }
  const response = await fetch(`${home.settings().HUOJIA_URL}/health/ready`, {
    headers: { 'accept-language': commandLanguage },
    signal: AbortSignal.timeout(10_000),
  });
  const { message } = (await response.json()) as { message: string };
  return [
    ...findings,
    response.ok
      ? finding('ok', problem('doctor.gateway', { kind: 'serving' }))
      : finding('problem', problem('doctor.gateway', { kind: 'notServing', detail: message })),
  ];
}

export function checkEncryption(
  certificate: Pick<X509Certificate, 'validTo'> | undefined,
  stack: StackSettings,
): Finding {
  if (!certificate) {
    if (isLoopback(stack.HUOJIA_BIND)) return finding('ok', problem('doctor.gateway', { kind: 'local' }));
    if (stack.GATEWAY_TRUSTED_PROXIES.length > 0)
      return finding('ok', problem('doctor.gateway', { kind: 'behindProxy' }));
    return finding('warning', problem('doctor.gateway', { kind: 'plainHttp' }));
  }
  const days = Math.floor((Date.parse(certificate.validTo) - Date.now()) / DAY_MS);
  if (days < 0)
    return finding('problem', problem('doctor.gateway', { kind: 'expired', time: certificate.validTo }));
  return days < RENEW_DAYS
    ? finding('warning', problem('doctor.gateway', { kind: 'expiring', days }))
    : finding('ok', problem('doctor.gateway', { kind: 'valid', days }));
}
