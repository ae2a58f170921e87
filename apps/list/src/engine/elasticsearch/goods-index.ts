import { errors } from '@elastic/elasticsearch';
import type { Settings } from '../../settings';
import { LAYOUT } from '../search-engine';
import type { EngineConnection } from './engine-connection';
import { indexSettings, mappings } from './mapping';

/** The versioned index and its two aliases. */
export class GoodsIndex {
  readonly readAlias: string;
  /** A write to a plain name would create a lost index afresh, with a guessed mapping. A write to an alias fails. */
  readonly writeAlias: string;
  private readonly name: string;

  constructor(
    private readonly connection: EngineConnection,
    private readonly settings: Settings,
  ) {
    this.readAlias = settings.SEARCH_INDEX;
    this.name = `${this.readAlias}-v${LAYOUT}`;
    this.writeAlias = `${this.name}-write`;
  }

  async isInService(): Promise<boolean> {
    return (await this.indicesInService()).includes(this.name);
  }

  async putInService(): Promise<void> {
    const others = (await this.indicesInService()).filter((name) => name !== this.name);
    const foreign = others.find((name) => !new RegExp(`^${this.readAlias}-v\\d+$`).test(name));
    if (foreign) {
      throw new Error(
        `The name ${this.readAlias} is taken by the index ${foreign}: set SEARCH_INDEX to another.`,
      );
    }
    await this.create();
    const actions = [
      ...[this.readAlias, this.writeAlias].map((alias) => ({ add: { index: this.name, alias } })),
      ...others.map((index) => ({ remove_index: { index } })),
    ];
    await this.connection.call((client, options) => client.indices.updateAliases({ actions }, options));
  }

  private async indicesInService(): Promise<string[]> {
    const found = await this.connection.call((client, options) =>
      client.indices.getAlias({ index: this.readAlias, ignore_unavailable: true }, options),
    );
    return Object.keys(found);
  }

  private async create(): Promise<void> {
    try {
      await this.connection.call((client, options) =>
        client.indices.create(
          { index: this.name, mappings, settings: indexSettings(this.settings) },
          options,
        ),
      );
    } catch (error) {
      const exists =
        error instanceof errors.ResponseError && error.message.startsWith('resource_already_exists');
      if (!exists) throw error;
    }
  }
}
