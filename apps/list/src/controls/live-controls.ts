import type { Rule } from '@huojia/model';
import { DependencyDown, Repeater, watchDependency } from '@huojia/service';
import { Dictionary, keyOf, Lexicon, toUnits, type Unit } from '@huojia/text';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { VersionedDictionary } from '../engine/search-engine';
import { IndexStateRepository } from '../indexing/index-state.repository';
import { ControlsRepository } from './controls.repository';

const POLL_MS = 1000;

export interface Controls {
  version: number;
  dictionaryVersion: number;
  lexicon: Lexicon;
  ruleFor: (query: readonly Unit[]) => Rule | undefined;
}

/** This copy's view of the merchant's controls. Once loaded, it serves searches with MySQL down. */
@Injectable()
export class LiveControls implements OnApplicationBootstrap {
  private loaded?: Controls;

  constructor(
    private readonly stored: ControlsRepository,
    private readonly state: IndexStateRepository,
  ) {
    watchDependency('controls', () => Promise.resolve().then(() => this.current()));
  }

  onApplicationBootstrap(): void {
    new Repeater('Loading search controls', POLL_MS, async () => {
      if ((await this.state.read()).controlsVersion !== this.loaded?.version) await this.reload();
      return false;
    }).start();
  }

  /** Throws until the first load: without its rules, a search would show hidden goods. */
  current(): Controls {
    if (!this.loaded) throw new DependencyDown('mysql');
    return this.loaded;
  }

  /** That version of the dictionary, or a later one. */
  async dictionaryAt(version: number): Promise<VersionedDictionary> {
    const { lexicon, dictionaryVersion } =
      this.loaded?.dictionaryVersion === version ? this.loaded : await this.reload();
    return { dictionary: lexicon.dictionary, version: dictionaryVersion };
  }

  async reload(): Promise<Controls> {
    const held = this.loaded;
    const stored = await this.stored.all(held?.dictionaryVersion);
    const dictionary = stored.dictionary ? new Dictionary(stored.dictionary) : held?.lexicon.dictionary;
    const rules = new Map(stored.rules.map((rule) => [keyOf(toUnits(rule.query)), rule]));
    const controls: Controls = {
      version: stored.controlsVersion,
      dictionaryVersion: stored.dictionaryVersion,
      lexicon: new Lexicon(dictionary, stored.stopWords, stored.synonyms),
      ruleFor: (query) => rules.get(keyOf(query)),
    };
    // Of two loads at once, the later to finish may have read first.
    if (!this.loaded || this.loaded === held || this.loaded.version < controls.version)
      this.loaded = controls;
    return controls;
  }
}
