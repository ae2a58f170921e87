const LOOPBACK_HOST = /(?<=(?:^|\/\/|@))(?:localhost|127(?:\.\d+){3}|\[::1\])(?=$|[:/,])/gi;

/** Rewrites the loopback hosts in URLs. Inside a container they would mean the container itself. */
export function fromContainer(urls: string): string {
  return urls.replace(LOOPBACK_HOST, 'host.docker.internal');
}
