import { Rejection, type Rewording, type Saved, type SuggestedSynonym } from '@huojia/contracts';
import { runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { RewordingRepository } from '../events/storage/rewording.repository';
import { SynonymsService } from '../merchandising-admin/synonyms.service';
import { normalisedDigest } from '../merchandising/normalised-digest';

const MIN_ADDRESSES = 3;
const MAX_LISTED = 100;

/** Offers staff the rewordings that several visitors have made. None changes a search until it is accepted. */
@Injectable()
export class SuggestedSynonymsService {
  constructor(
    private readonly rewordings: RewordingRepository,
    private readonly synonyms: SynonymsService,
  ) {}

  list(): Promise<SuggestedSynonym[]> {
    // A busy shop has too many rewordings to count within a request's deadline.
    return runInBackground(() => this.rewordings.listCommonest(MIN_ADDRESSES, MAX_LISTED));
  }

  /** The synonym is one-way, since nobody has shown that the reworded query should find the first one's goods. */
  async accept(rewording: Rewording): Promise<Saved | Rejection> {
    const saved = await this.synonyms.save({ words: [rewording.query, rewording.rewordedAs], oneWay: true });
    if (!(saved instanceof Rejection)) await this.dismiss(rewording);
    return saved;
  }

  async dismiss({ query, rewordedAs }: Rewording): Promise<null> {
    await this.rewordings.markReviewed({
      fromTopic: normalisedDigest(query),
      toTopic: normalisedDigest(rewordedAs),
    });
    return null;
  }
}
