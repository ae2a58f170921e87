const TTL_MS = 1000;

/** A single-flight cache of serialised responses. Each lives for a second from when it arrived, whatever changes. */
export class ResultCache {
  private readonly entries = new Map<string, Promise<Buffer>>();

  getOrLoad(key: string, load: () => Promise<Buffer>): Promise<Buffer> {
    const cached = this.entries.get(key);
    if (cached) return cached;
    const loading = load();
    this.entries.set(key, loading);
    const remove = (): void => void this.entries.delete(key);
    loading.then(() => setTimeout(remove, TTL_MS), remove);
    return loading;
  }
}
