import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkoutRoot } from '../checkout';
import { type ServiceName, serviceNames } from '../stack/process-names';

/** All that differs between the runtimes. */
export interface GatewayPlace {
  user: string | undefined;
  listen: string;
  /** A folder for nginx's process id and buffers. */
  scratch: string;
  /** A DNS server, where services have names whose addresses change. */
  resolver: string | undefined;
  addressOf: (service: ServiceName) => string;
}

/** The gateway's files, by their path under the home's `config` folder. */
export function gatewayFiles(place: GatewayPlace): Record<string, string> {
  const template = readFileSync(join(checkoutRoot, 'tools/gateway/nginx.conf'), 'utf8');
  const values: Record<string, string> = {
    run_as: place.user ? `user ${place.user};` : '',
    listen: place.listen,
    scratch: place.scratch,
    resolver: place.resolver ? `resolver ${place.resolver} valid=2s ipv6=off;` : '',
    resolve: place.resolver ? 'resolve' : '',
    ...Object.fromEntries(serviceNames.map((service) => [service, place.addressOf(service)])),
  };
  return {
    'gateway/nginx.conf': template.replace(/\{\{(\w+)\}\}/g, (all, name: string) => values[name] ?? all),
  };
}
