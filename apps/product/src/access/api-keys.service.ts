import {
  API_KEY_PREFIX,
  namesLookAlike,
  Rejection,
  type ApiKey,
  type KeyHolder,
  type NewApiKey,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Staff } from '@huojia/platform/auth';
import { log, runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { hash, randomBytes } from 'node:crypto';
import { ApiKeysRepository, type KeyPermissions } from './api-keys.repository';

/** A key is random, so a fast hash is enough. */
const hashOf = (key: string): string => hash('sha256', key);

function toHolder({ id, name, scopes, readOnly }: KeyPermissions): KeyHolder {
  return { id, name, scopes: readOnly ? [...scopes, 'read-only'] : scopes };
}

/** Issues, checks and revokes the API keys with which other systems call the admin routes of every service. */
@Injectable()
export class ApiKeysService {
  /** The ids of the keys whose last use is being written. */
  private readonly pendingUses = new Set<number>();

  constructor(private readonly keys: ApiKeysRepository) {}

  async list(): Promise<ApiKey[]> {
    return (await this.keys.findAll()).map((key) => ({
      ...toHolder(key),
      ending: key.ending,
      createdBy: key.createdBy,
      readOnly: key.readOnly === 1,
      createTime: key.createTime.toISOString(),
      lastUsed: key.lastUsed?.toISOString() ?? null,
    }));
  }

  async listHoldersByHash(): Promise<Record<string, KeyHolder>> {
    return Object.fromEntries((await this.keys.findAll()).map((key) => [key.keyHash, toHolder(key)]));
  }

  async findHolder(key: string): Promise<KeyHolder | null> {
    const found = await this.keys.findByHash(hashOf(key));
    if (!found) return null;
    if (!found.wasUsedRecently) this.recordUse(found.id);
    return toHolder(found);
  }

  async create(
    { name, scopes = ['catalogue'], readOnly = false }: NewApiKey,
    creator: Staff,
  ): Promise<{ id: number; key: string } | Rejection> {
    const similar = (await this.keys.findAll()).find((other) => namesLookAlike(other.name, name));
    if (similar) return new Rejection(problem('apiKey.nameTaken', { name: similar.name }, 'name'));
    const key = API_KEY_PREFIX + randomBytes(32).toString('base64url');
    const id = await this.keys.create({
      name,
      keyHash: hashOf(key),
      ending: key.slice(-4),
      scopes: scopes.filter((scope) => scope !== 'read-only'),
      readOnly: Number(readOnly || scopes.includes('read-only')),
      createdBy: creator.name,
    });
    return id ? { id, key } : new Rejection(problem('apiKey.nameTaken', { name }, 'name'));
  }

  async revoke(id: number): Promise<Rejection | null> {
    return (await this.keys.delete(id)) ? null : new Rejection(problem('apiKey.notFound', { id }, 'id'));
  }

  /** Writes in the background, so that a locked row or a read-only database neither delays nor fails the request. */
  private recordUse(id: number): void {
    if (this.pendingUses.has(id)) return;
    this.pendingUses.add(id);
    runInBackground(() => this.keys.recordUse(id))
      .catch((error: unknown) => log.debug({ err: error }, "An API key's last use was not recorded"))
      .finally(() => this.pendingUses.delete(id));
  }
}
