import { Mutex } from 'es-toolkit';

/** Runs work for one key at a time, in order of arrival, within this process. */
export class KeyedMutex<Key> {
  private readonly mutexes = new Map<Key, Mutex>();

  isLocked(key: Key): boolean {
    return this.mutexes.has(key);
  }

  async runExclusive<T>(key: Key, work: () => Promise<T>): Promise<T> {
    const mutex = this.mutexes.get(key) ?? new Mutex();
    this.mutexes.set(key, mutex);
    await mutex.acquire();
    try {
      return await work();
    } finally {
      mutex.release();
      if (!mutex.isLocked) this.mutexes.delete(key);
    }
  }
}
